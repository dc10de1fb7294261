package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// These are the errors of Decompress.
var (
	ErrCutShort = errors.New("the compressed text is cut short")
	ErrDamaged  = errors.New("the compressed text is damaged")
	ErrTooLong  = errors.New("the compressed text expands past the limit")
)

// A span is a phrase, as a stretch of the output, so that the dictionary copies no text.
type span struct{ start, end int }

type decompressor struct {
	in         bitReader
	out        []uint16
	dictionary []span // by code; the entries below firstPhrase are not used
	previous   span   // the phrase that was read last
}

// Decompress returns the text that packed holds, if it takes at most limit
// bytes. Time and memory are bounded by limit, however far packed would expand.
func Decompress(packed string, limit int) (string, error) {
	d := decompressor{
		in:         bitReader{text: strings.TrimRight(packed, "=")},
		dictionary: make([]span, firstPhrase),
	}
	for {
		// Each unit takes at least one byte.
		if len(d.out) > limit {
			return "", ErrTooLong
		}
		code, err := d.in.read(bits.Len(uint(len(d.dictionary))))
		if err != nil {
			return "", err
		}
		if code == endOfText {
			break
		}
		if err := d.readPhrase(code); err != nil {
			return "", err
		}
	}
	text := string(utf16.Decode(d.out))
	if len(text) > limit {
		return "", ErrTooLong
	}
	return text, nil
}

// readPhrase adds the phrase that a code stands for to the output, and extends the dictionary.
func (d *decompressor) readPhrase(code int) error {
	start := len(d.out)
	isFirst := start == 0
	switch {
	case code == narrowUnit || code == wideUnit:
		if err := d.readNewUnit(code); err != nil {
			return err
		}
	case code < len(d.dictionary):
		d.repeat(d.dictionary[code])
	case code == len(d.dictionary) && !isFirst:
		// This is the code that is about to be defined. Its phrase is the previous
		// one with its own first unit added, which is the previous one's first too.
		d.repeat(d.previous)
		d.out = append(d.out, d.out[d.previous.start])
	default:
		return ErrDamaged
	}
	if !isFirst {
		d.dictionary = append(d.dictionary, span{start: d.previous.start, end: d.previous.end + 1})
	}
	d.previous = span{start: start, end: len(d.out)}
	return nil
}

func (d *decompressor) readNewUnit(code int) error {
	width := narrowBits
	if code == wideUnit {
		width = wideBits
	}
	unit, err := d.in.read(width)
	if err != nil {
		return err
	}
	d.dictionary = append(d.dictionary, span{start: len(d.out), end: len(d.out) + 1})
	d.out = append(d.out, uint16(unit))
	return nil
}

func (d *decompressor) repeat(phrase span) {
	d.out = append(d.out, d.out[phrase.start:phrase.end]...)
}
