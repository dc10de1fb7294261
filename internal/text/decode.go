package text

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the text in r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader { return &decoder{raw: r} }

// A decoder reads UTF-8 or UTF-16 as UTF-8, without a byte-order mark.
type decoder struct {
	raw     io.Reader
	decoded io.Reader // nil until the first bytes have shown the encoding
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.decoded == nil {
		start := make([]byte, 2)
		n, err := io.ReadFull(d.raw, start)
		if err == io.ErrUnexpectedEOF {
			err = io.EOF
		}
		if err != nil {
			return copy(p, start[:n]), err
		}
		d.decoded = decode(start, io.MultiReader(bytes.NewReader(start), d.raw))
	}
	return d.decoded.Read(p)
}

// decode picks the encoding of text from its first two bytes. UTF-16 without
// a mark shows itself by the zero half of an ASCII character.
func decode(start []byte, text io.Reader) io.Reader {
	switch {
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return transform.NewReader(text, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder())
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return transform.NewReader(text, unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder())
	case string(start) == "\xef\xbb":
		return transform.NewReader(text, unicode.UTF8BOM.NewDecoder())
	}
	return text
}
