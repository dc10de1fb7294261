package text

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var ansiColour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Normalise returns text with colour removed, and with the ASCII spelling of
// every digit, space, blank and frame character.
func Normalise(text string) string {
	for i := range len(text) {
		if c := text[i]; c-' ' > '~'-' ' && c != '\t' {
			return strings.Map(plainRune, norm.NFKC.String(ansiColour.ReplaceAllString(text, "")))
		}
	}
	return text
}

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
