package lzstring

import "strings"

// Each character of packed text holds six bits, the highest first. A number is
// taken from that stream of bits with its lowest bit first.
const (
	alphabet    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bitsPerChar = 6
)

type bitReader struct {
	text string // the characters that are not begun
	char int    // the bits of the character in hand
	left int    // how many of them are unread
}

// read returns the number that the next width bits make.
func (r *bitReader) read(width int) (int, error) {
	number := 0
	for i := range width {
		if r.left == 0 {
			if err := r.nextChar(); err != nil {
				return 0, err
			}
		}
		r.left--
		bit := (r.char >> r.left) & 1
		number |= bit << i
	}
	return number, nil
}

func (r *bitReader) nextChar() error {
	if r.text == "" {
		return ErrCutShort
	}
	r.char = strings.IndexByte(alphabet, r.text[0])
	if r.char < 0 {
		return ErrDamaged
	}
	r.left = bitsPerChar
	r.text = r.text[1:]
	return nil
}

type bitWriter struct {
	text []byte // the characters that are complete
	char int    // the bits of the next character
	used int    // how many of them there are
}

// write adds a number of width bits.
func (w *bitWriter) write(number, width int) {
	for i := range width {
		bit := (number >> i) & 1
		w.char = w.char<<1 | bit
		w.used++
		if w.used == bitsPerChar {
			w.text = append(w.text, alphabet[w.char])
			w.char = 0
			w.used = 0
		}
	}
}

// finish returns the text, padded as the library does: with at least one zero
// bit to a whole character, and then with "=" to a multiple of four characters.
func (w *bitWriter) finish() string {
	w.write(0, bitsPerChar-w.used)
	for len(w.text)%4 != 0 {
		w.text = append(w.text, '=')
	}
	return string(w.text)
}
