package lzstring

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"unicode/utf8"
)

type sample struct{ Text, Packed string }

// samples returns texts as the JavaScript library packs them.
func samples(tb testing.TB) []sample {
	data, err := os.ReadFile("testdata/samples.json")
	if err != nil {
		tb.Fatal(err)
	}
	var all []sample
	if err := json.Unmarshal(data, &all); err != nil {
		tb.Fatal(err)
	}
	return all
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		if got, err := Decompress(s.Packed, len(s.Text)); got != s.Text || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, s.Text)
		}
		if _, err := Decompress(s.Packed, len(s.Text)-1); !errors.Is(err, ErrTooLong) {
			t.Errorf("%q with a byte too few: got %v", s.Text, err)
		}
	}
}

func TestCutShort(t *testing.T) {
	for _, s := range samples(t) {
		// The last character may hold nothing but padding.
		for end := range len(strings.TrimRight(s.Packed, "=")) - 1 {
			if _, err := Decompress(s.Packed[:end], len(s.Text)); !errors.Is(err, ErrCutShort) {
				t.Fatalf("%q: got %v", s.Packed[:end], err)
			}
		}
	}
}

func TestDamaged(t *testing.T) {
	for fault, packed := range map[string]string{
		"a character outside the alphabet": "I*A=",
		"a phrase before any text":         "wAAA",
		"a phrase not yet defined":         "Ib//",
	} {
		if _, err := Decompress(packed, 100); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", fault, err)
		}
	}
}

func FuzzDecompress(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Packed, uint16(len(s.Text)))
	}
	f.Fuzz(func(t *testing.T, packed string, limit uint16) {
		text, err := Decompress(packed, int(limit))
		if len(text) > int(limit) || !utf8.ValidString(text) || err != nil && text != "" {
			t.Errorf("got %q, %v", text, err)
		}
	})
}

func TestCompressMatchesTheLibrary(t *testing.T) {
	for _, s := range samples(t) {
		if got := Compress(s.Text); got != s.Packed {
			t.Errorf("%q: got %q, want %q", s.Text, got, s.Packed)
		}
	}
}

func FuzzCompress(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		if got, err := Decompress(Compress(text), len(text)); got != text || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}
