// Package glyphs tells what the font of a booklet cannot print.
package glyphs

import (
	"fmt"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// regular stands for the bold font too, which has the same characters.
var regular = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(goregular.TTF) // It is a constant of the program.
	return font
})

// Note names the first character of text that the font lacks, or returns "".
func Note(text string) string {
	for _, r := range text {
		if unicode.IsSpace(r) || unicode.IsControl(r) {
			continue // These are never printed.
		}
		if index, _ := regular().GlyphIndex(nil, r); index == 0 {
			return fmt.Sprintf("the booklet's font lacks %q, which is printed as %q", r, unicode.ReplacementChar)
		}
	}
	return ""
}
