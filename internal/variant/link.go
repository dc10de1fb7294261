package variant

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"satgrid/internal/lzstring"
)

var (
	// Packed JSON objects all start with N4, which tells a payload from a file name.
	linkStart = regexp.MustCompile(`^\s*((?i:https?://|([a-z]+\.)*(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com)[/?])|fpuzzlesN4)`)
	// The forms of link that hold a puzzle, the most specific first.
	payloads = []*regexp.Regexp{
		regexp.MustCompile(`^[^#]*?[?&]load=([^?&#]*)`),
		regexp.MustCompile(`(?:^|/|[?&]puzzleid=)fpuzzles([^?&#]*)`),
	}
	sudokuPad = regexp.MustCompile(`(?i)sudokupad|crackingthecryptic`)
	// Mail wraps long lines, and forms turn "+" into a space.
	mend = strings.NewReplacer("\r", "", "\n", "", " ", "+")

	errCutShort = errors.New("the link is cut short")
	errDamaged  = errors.New("the link is damaged")
)

// IsLink reports whether text is a web address or a bare SudokuPad payload.
// Import reads it or says why it cannot.
func IsLink(text string) bool { return linkStart.MatchString(text) }

// unpack returns the JSON that a link holds.
func unpack(link string) (string, error) {
	escaped, err := payload(link)
	if err != nil {
		return "", err
	}
	packed, err := url.PathUnescape(escaped)
	if err != nil {
		if strings.LastIndexByte(escaped, '%') >= len(escaped)-len("%2") {
			return "", errCutShort
		}
		return "", errDamaged
	}
	text, err := lzstring.Decompress(mend.Replace(packed), maxText)
	switch {
	case errors.Is(err, lzstring.ErrCutShort):
		return "", errCutShort
	case errors.Is(err, lzstring.ErrTooLong):
		return "", errors.New("the link expands past the limit of 1 MiB")
	case err != nil:
		return "", errDamaged
	}
	return text, nil
}

func payload(link string) (string, error) {
	for _, form := range payloads {
		if match := form.FindStringSubmatch(link); match != nil {
			return match[1], nil
		}
	}
	if sudokuPad.MatchString(link) {
		return "", errors.New(`only SudokuPad links in the "fpuzzles" form can be read: an "scl" link holds a drawing and not rules, and a short link is not fetched`)
	}
	return "", errors.New(`the link holds no puzzle, and nothing is fetched: want an f-puzzles link with "?load=" or a SudokuPad link with "fpuzzles"`)
}
