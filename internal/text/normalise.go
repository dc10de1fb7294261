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
	for field := range strings.SplitSeq(text, "\t") {
		if !IsBetween(field, ' ', '~') {
			return false
		}
	}
	return true
}

// IsBetween reports whether every byte of text is from low to high, which must
// both be in ASCII.
func IsBetween(text string, low, high byte) bool {
	// Every line of input passes here, so the loop looks at eight bytes at a time.
	// A byte below low gets its top bit by the subtraction, one above high gets it
	// by the addition, and one past ASCII has it already.
	const eachByte = 0x0101010101010101
	down := uint64(low) * eachByte
	up := uint64(unicode.MaxASCII-high) * eachByte
	for len(text) >= 8 {
		word := binary.LittleEndian.Uint64([]byte(text[:8]))
		topBits := (word - down) | (word + up) | word
		if topBits&(0x80*eachByte) != 0 {
			return false
		}
		text = text[8:]
	}
	for _, c := range []byte(text) {
		if c < low || c > high {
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
