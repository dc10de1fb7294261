package text

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestIsBetweenSeesEveryByteInEveryPlace(t *testing.T) {
	for c := range 256 {
		for place := range 11 {
			text := []byte("...555...99")
			text[place] = byte(c)
			if got, want := IsBetween(string(text), '.', '9'), '.' <= c && c <= '9'; got != want {
				t.Fatalf("%q: got %v", text, got)
			}
		}
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	want := []string{"aä", "", "b"}
	for name, in := range map[string]string{
		"UTF-8":             "aä\n\nb",
		"marked UTF-8":      "\xef\xbb\xbfaä\r\n\r\nb\r\n",
		"Windows-1252":      "a\xe4\r\rb",
		"marked UTF-16LE":   "\xff\xfea\x00\xe4\x00\n\x00\n\x00b\x00",
		"marked UTF-16BE":   "\xfe\xff\x00a\x00\xe4\x00\n\x00\n\x00b",
		"unmarked UTF-16LE": "a\x00\xe4\x00\n\x00\n\x00b\x00",
		"unmarked UTF-16BE": "\x00a\x00\xe4\x00\n\x00\n\x00b",
	} {
		stream := NewStream(iotest.OneByteReader(strings.NewReader(in)))
		var got []string
		for {
			line, _, err := stream.Next()
			if err == io.EOF {
				break
			}
			got = append(got, line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
