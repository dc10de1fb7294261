package lzstring

import (
	"math"
	"math/bits"
	"unicode/utf16"
)

// A phrase is a shorter phrase, by its code, and one more unit.
type phrase struct {
	prefix int
	unit   uint16
}

// emptyPhrase is the prefix of a phrase of one unit. No real phrase has this code.
const emptyPhrase = 0

// A dictionary gives the code of each phrase.
type dictionary map[phrase]int

func (d dictionary) nextCode() int { return firstPhrase + len(d) }

func (d dictionary) add(p phrase) {
	code := d.nextCode()
	d[p] = code
}

// codeWidth returns the number of bits that the next code is written with.
func (d dictionary) codeWidth() int { return bits.Len(uint(d.nextCode())) }

// longestPrefix returns the code and the length of the longest phrase that units start with.
func (d dictionary) longestPrefix(units []uint16) (code, length int) {
	code = emptyPhrase
	for _, unit := range units {
		longer, known := d[phrase{prefix: code, unit: unit}]
		if !known {
			break
		}
		code = longer
		length++
	}
	return code, length
}

// Compress packs text as the library's compressToBase64 does.
func Compress(text string) string {
	var out bitWriter
	codes := dictionary{}
	previous := emptyPhrase
	units := utf16.Encode([]rune(text))
	for len(units) > 0 {
		// The reader learns of the additions below only after it has read this code.
		width := codes.codeWidth()
		first := phrase{prefix: emptyPhrase, unit: units[0]}
		_, known := codes[first]
		if !known {
			codes.add(first)
		}
		if previous != emptyPhrase {
			codes.add(phrase{prefix: previous, unit: first.unit})
		}

		code, length := codes.longestPrefix(units)
		if known {
			out.write(code, width)
		} else {
			writeNewUnit(&out, first.unit, width)
		}
		previous = code
		units = units[length:]
	}
	out.write(endOfText, codes.codeWidth())
	return out.finish()
}

func writeNewUnit(out *bitWriter, unit uint16, codeWidth int) {
	if unit > math.MaxUint8 {
		out.write(wideUnit, codeWidth)
		out.write(int(unit), wideBits)
		return
	}
	out.write(narrowUnit, codeWidth)
	out.write(int(unit), narrowBits)
}
