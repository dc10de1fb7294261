package format

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

var ansiColour = regexp.MustCompile("\x1b\\[[0-9;]*m")

// normalise returns text with colour removed, and with the ASCII spelling of
// every digit, space, blank and frame character.
func normalise(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' }) {
		return text
	}
	if !utf8.ValidString(text) {
		// Every byte means something in Windows-1252, so this cannot fail.
		text, _ = charmap.Windows1252.NewDecoder().String(text)
	}
	return strings.Map(plainRune, norm.NFKC.String(ansiColour.ReplaceAllString(text, "")))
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
