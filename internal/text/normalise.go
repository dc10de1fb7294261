package text

import (
	"encoding/binary"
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
	const ones = 0x0101010101010101
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] { // pass over printable ASCII, a word at a time
		if word := binary.LittleEndian.Uint64([]byte(rest[:8])); ((word-' '*ones)|(word+ones)|word)&(0x80*ones) != 0 {
			break
		}
	}
	for i := range len(rest) {
		if c := rest[i]; c-' ' > '~'-' ' && c != '\t' {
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
