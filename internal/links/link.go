package links

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links/lzstring"
	"satgrid/internal/text"
)

var (
	// The forms of link that hold a puzzle, the most specific first.
	payloads = []*regexp.Regexp{
		regexp.MustCompile(`^[^#]*?[?&]load=([^?&#]*)`),
		regexp.MustCompile(`(?i:sudokumaker)\S*?[?&]puzzle=([^?&#]*)`),
		regexp.MustCompile(`[?&]puzzle=(N4Ig[^?&#]*)`),
		regexp.MustCompile(`(?:^|/|[?&]puzzleid=)fpuz(?:zles)?([^?&#]*)`),
		regexp.MustCompile(`^(N4Ig.*)`),
	}
	sudokuPad   = lazy.Regexp(`(?i)sudokupad|crackingthecryptic`)
	drawingOnly = lazy.Regexp(`(?:^|/|[?&]puzzleid=)(scl|ctc|scf)[\w+/%]{16}`)
	// Mail wraps long lines, and forms turn "+" into a space. Sudoku Maker
	// writes "-" for "/".
	mend = strings.NewReplacer("\r", "", "\n", "", " ", "+", "-", "/")

	errCutShort = errors.New("the link is cut short")
	errDamaged  = errors.New("the link is damaged")
)

// IsLink reports whether a line is a web address or a bare SudokuPad payload.
// Import reads it or says why it cannot.
func IsLink(line string) bool { return text.IsLink(line) }

var (
	// A packedLink has a puzzle in it. At the start of a line it runs to the
	// end, since "+" may have become a space.
	packedLink = lazy.Regexp(`^\s*(?:\S*(?:[?&](?:load|puzzle)=|[/=]fpuz)|fpuz(?:zles)?|)N4Ig[\w+/=%$ -]{20,}(?:[&#]\S*)?$|` +
		`[^\s<>()\[\]"',;|]*(?:[?&]load=|[?&]puzzle=N4Ig|[/=]fpuz)[^\s<>()\[\]"',;|*]*|\b(?:fpuz(?:zles)?)?N4Ig[\w+/=%$-]{20,}`)
	puzzleSite = lazy.Regexp(`(?i)(?:f-?puzzles\.com|sudokupad\.app|crackingthecryptic\.com|sudokumaker\.app)/\S`)
	aroundLink = strings.NewReplacer("<>", "", "]()", "", "()", "", "[", "", `""`, "")
)

// FindLink returns the link with a puzzle that a line holds, or "", and the
// other words of the line.
func FindLink(line string) (link, label string) {
	if !strings.Contains(line, "load=") && !strings.Contains(line, "fpuz") && !strings.Contains(line, "N4Ig") {
		return "", ""
	}
	at := packedLink().FindStringIndex(line)
	if at == nil {
		return "", ""
	}
	link = strings.TrimRight(strings.TrimSpace(line[at[0]:at[1]]), ".!?:")
	if !IsLink(link) {
		return "", ""
	}
	return link, aroundLink.Replace(line[:at[0]] + line[at[1]:])
}

// NamesSite reports whether a line has an address on a site for setters.
func NamesSite(line string) bool { return puzzleSite().MatchString(line) }

// RefuseAddress says why a line with an address gives no puzzle.
func RefuseAddress(line string) error {
	if _, err := unpack(line); err != nil {
		return err
	}
	return errDamaged
}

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
	if match := drawingOnly().FindStringSubmatch(link); match != nil {
		return "", fmt.Errorf(`only SudokuPad links in the "fpuzzles" form can be read: the %q form holds a drawing and not rules, so use the link from the editor`, match[1])
	}
	if sudokuPad().MatchString(link) {
		return "", errors.New(`only SudokuPad links in the "fpuzzles" form can be read: a short link is not fetched, and its puzzle is on a server`)
	}
	return "", errors.New(`the link holds no puzzle, and nothing is fetched: want an f-puzzles link with "?load=", a Sudoku Maker link with "?puzzle=" or a SudokuPad link with "fpuzzles"`)
}

// pack returns the SudokuPad link that holds f-puzzles JSON. It is escaped
// since two slashes in a row would not survive in a path.
func pack(object []byte) string {
	return "https://sudokupad.app/fpuzzles" + url.QueryEscape(lzstring.Compress(string(object)))
}
