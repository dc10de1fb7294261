package text

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the UTF-8 or UTF-16 text in r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(new(unmarked)))
}

// unmarked decodes text that has no byte-order mark. UTF-16 shows itself by the
// zero half of its first character, and all else passes through.
type unmarked struct {
	transform.NopResetter
	decoder transform.Transformer // nil until the first call
}

func (u *unmarked) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if u.decoder == nil {
		u.decoder = decoderFor(src)
	}
	return u.decoder.Transform(dst, src, atEOF)
}

func decoderFor(start []byte) transform.Transformer {
	switch {
	case len(start) >= 2 && start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case len(start) >= 2 && start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.Nop
}
