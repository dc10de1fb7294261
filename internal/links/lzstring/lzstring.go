// Package lzstring reads and writes the Base64 form of the JavaScript library
// lz-string, which is how f-puzzles packs a puzzle into a link.
//
// The format is LZW over UTF-16 units. Each character gives six bits, high bit
// first, and codes are assembled from them low bit first.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// The ways in which Decompress fails.
var (
	ErrCutShort = errors.New("the compressed text is cut short")
	ErrDamaged  = errors.New("the compressed text is damaged")
	ErrTooLong  = errors.New("the compressed text expands past the limit")
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The codes that do not stand for a phrase.
const (
	narrowUnit = iota // an 8-bit unit follows
	wideUnit          // a 16-bit unit follows
	endOfText
	firstPhrase
)

// A phrase is a stretch of the output, so the dictionary copies no text.
type phrase struct{ start, end int }

// Decompress returns the text that packed holds, if it takes at most limit
// bytes. Time and memory are bounded by limit, however far packed would expand.
func Decompress(packed string, limit int) (string, error) {
	in := bitReader{text: strings.TrimRight(packed, "=")}
	phrases := make([]phrase, firstPhrase)
	var out []uint16
	var previous phrase
	for len(out) <= limit {
		code := in.read(bits.Len(uint(len(phrases))))
		start := len(out)
		switch {
		case in.err != nil:
			return "", in.err
		case code == endOfText:
			if text := string(utf16.Decode(out)); len(text) <= limit {
				return text, nil
			}
			return "", ErrTooLong
		case code == narrowUnit || code == wideUnit:
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, phrase{start, len(out)})
		case code < len(phrases):
			out = append(out, out[phrases[code].start:phrases[code].end]...)
		case code == len(phrases) && start > 0:
			// This is the phrase that is about to be defined.
			out = append(out, out[previous.start:previous.end]...)
			out = append(out, out[previous.start])
		default:
			return "", ErrDamaged
		}
		if start > 0 {
			phrases = append(phrases, phrase{previous.start, previous.end + 1})
		}
		previous = phrase{start, len(out)}
	}
	return "", ErrTooLong
}

// A bitReader keeps its first error, and gives zeros after it.
type bitReader struct {
	text string
	char int // the six bits being read
	left int // how many of them are unread
	err  error
}

func (r *bitReader) read(width int) int {
	code := 0
	for i := range width {
		if r.left == 0 && r.err == nil {
			r.err = r.advance()
		}
		if r.err != nil {
			return 0
		}
		r.left--
		code |= r.char >> r.left & 1 << i
	}
	return code
}

func (r *bitReader) advance() error {
	if r.text == "" {
		return ErrCutShort
	}
	r.char, r.left, r.text = strings.IndexByte(alphabet, r.text[0]), 6, r.text[1:]
	if r.char < 0 {
		return ErrDamaged
	}
	return nil
}
