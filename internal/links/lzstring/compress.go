package lzstring

import (
	"math/bits"
	"strings"
	"unicode/utf16"
)

// An extension is a phrase, by its code, and one more unit. A phrase of one
// unit extends noPhrase.
type extension struct {
	code int
	unit uint16
}

const noPhrase = 0

// Compress packs text as compressToBase64 does.
func Compress(text string) string {
	var out bitWriter
	codes := map[extension]int{}
	width := func() int { return bits.Len(uint(firstPhrase + len(codes))) }
	define := func(e extension) { codes[e] = firstPhrase + len(codes) }
	code := noPhrase
	for units := utf16.Encode([]rune(text)); len(units) > 0; {
		unit, bitsNow := units[0], width()
		_, seen := codes[extension{noPhrase, unit}]
		if !seen {
			define(extension{noPhrase, unit})
		}
		if code != noPhrase {
			define(extension{code, unit})
		}
		for code = noPhrase; len(units) > 0 && codes[extension{code, units[0]}] != noPhrase; units = units[1:] {
			code = codes[extension{code, units[0]}]
		}
		if seen {
			out.write(code, bitsNow)
		} else {
			out.writeUnit(unit, bitsNow)
		}
	}
	out.write(endOfText, width())
	return out.finish()
}

type bitWriter struct {
	text []byte
	char int // the bits of the next character
	used int // how many of them there are
}

func (w *bitWriter) write(code, width int) {
	for i := range width {
		w.char = w.char<<1 | code>>i&1
		if w.used++; w.used == 6 {
			w.text = append(w.text, alphabet[w.char])
			w.char, w.used = 0, 0
		}
	}
}

func (w *bitWriter) writeUnit(unit uint16, width int) {
	kind := narrowUnit
	if unit > 0xff {
		kind = wideUnit
	}
	w.write(kind, width)
	w.write(int(unit), 8<<kind)
}

// finish pads as the library does, with at least one bit.
func (w *bitWriter) finish() string {
	w.write(0, 6-w.used)
	return string(w.text) + strings.Repeat("=", -len(w.text)&3)
}
