package text

import (
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"satgrid/internal/lazy"
)

var ansiColour = lazy.Regexp("\x1b\\[[0-9;]*m")

// Normalise returns text with colour removed, and with the ASCII spelling of
// every digit, space, blank and frame character.
func Normalise(text string) string {
	if isPlain(text) {
		return text
	}
	text = ansiColour().ReplaceAllString(text, "")
	return strings.Map(plainRune, norm.NFKC.String(text))
}

// isPlain reports whether text is only printable ASCII and tabs.
func isPlain(text string) bool {
	// Every line of input passes here, so the loop looks at eight bytes at a
	// time. A byte below the space gets its top bit by the subtraction, DEL gets
	// it by the addition, and a byte past ASCII has it already.
	const eachByte = 0x0101010101010101
	for len(text) >= 8 {
		word := binary.LittleEndian.Uint64([]byte(text[:8]))
		topBits := (word - ' '*eachByte) | (word + eachByte) | word
		if topBits&(0x80*eachByte) != 0 {
			break
		}
		text = text[8:]
	}
	for _, c := range []byte(text) {
		printable := ' ' <= c && c <= '~'
		if !printable && c != '\t' {
			return false
		}
	}
	return true
}

// plainRune returns the ASCII character that r stands for, r itself if there is
// none, or -1 to drop a character that is not shown.
func plainRune(r rune) rune {
	switch {
	case r == '\t':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Cc):
		return -1
	case r < utf8.RuneSelf:
		return r
	case strings.ContainsRune("·•∙⋅・。□", r):
		return '.'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '+'
	case r == '−' || unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.In(r, unicode.Pi, unicode.Pf):
		return '"'
	}
	return r
}
