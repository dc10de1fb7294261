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

// A link's payload is the packed JSON in it. That of a puzzle starts with N4Ig.

var (
	errCutShort = errors.New("the link is cut short")
	errDamaged  = errors.New("the link is damaged")
)

// IsLink reports whether a line is a web address or a bare SudokuPad payload.
// Import reads it or says why it cannot.
func IsLink(line string) bool {
	return text.IsLink(line)
}

// These are the ways in which a link with a payload stands in a line.
const (
	// linkAsLine runs to the end of the line, since "+" may have become a space.
	linkAsLine = `^\s*(?:\S*(?:[?&](?:load|puzzle)=|[/=]fpuz)|fpuz(?:zles)?|)N4Ig[\w+/=%$ -]{20,}(?:[&#]\S*)?$`
	// linkAmongWords ends at a space, a bracket, a quote or a separator.
	linkAmongWords = `[^\s<>()\[\]"',;|]*(?:[?&]load=|[?&]puzzle=N4Ig|[/=]fpuz)[^\s<>()\[\]"',;|*]*`
	// payloadAmongWords has no address before it.
	payloadAmongWords = `\b(?:fpuz(?:zles)?)?N4Ig[\w+/=%$-]{20,}`
)

var (
	linkWithPayload = lazy.Regexp(linkAsLine + "|" + linkAmongWords + "|" + payloadAmongWords)
	// emptyWrapping removes the brackets and quotes that were round a link.
	emptyWrapping = strings.NewReplacer("<>", "", "]()", "", "()", "", "[", "", `""`, "")
)

// FindLink returns the link with a puzzle that a line holds, or "", and the
// other words of the line.
func FindLink(line string) (link, label string) {
	// Most lines are spared the regular expression.
	if !strings.Contains(line, "load=") && !strings.Contains(line, "fpuz") && !strings.Contains(line, "N4Ig") {
		return "", ""
	}
	span := linkWithPayload().FindStringIndex(line)
	if span == nil {
		return "", ""
	}
	start, end := span[0], span[1]
	// The link may end a sentence.
	link = strings.TrimRight(strings.TrimSpace(line[start:end]), ".!?:")
	if !IsLink(link) {
		return "", ""
	}
	return link, emptyWrapping.Replace(line[:start] + line[end:])
}

var setterSite = lazy.Regexp(`(?i)(?:f-?puzzles\.com|sudokupad\.app|crackingthecryptic\.com|sudokumaker\.app)/\S`)

// NamesSite reports whether a line has an address on a site for setters.
func NamesSite(line string) bool {
	return setterSite().MatchString(line)
}

// IsDrawing reports whether a link is in one of SudokuPad's own forms, which hold
// a puzzle but not its rules.
func IsDrawing(link string) bool {
	return drawingForm().MatchString(link)
}

// RefuseAddress says why a line with an address gives no puzzle.
func RefuseAddress(line string) error {
	if _, err := unpack(line); err != nil {
		return err
	}
	return errDamaged
}

// toBase64 undoes what may have happened to a payload. Mail wraps long lines,
// forms turn "+" into a space, and Sudoku Maker writes "-" for "/".
var toBase64 = strings.NewReplacer("\r", "", "\n", "", " ", "+", "-", "/")

// unpack returns the JSON that a link holds.
func unpack(link string) (string, error) {
	escaped, err := payloadOf(link)
	if err != nil {
		return "", err
	}
	packed, err := url.PathUnescape(escaped)
	if err != nil {
		endsInEscape := strings.LastIndexByte(escaped, '%') >= len(escaped)-len("%2")
		if endsInEscape {
			return "", errCutShort
		}
		return "", errDamaged
	}
	object, err := lzstring.Decompress(toBase64.Replace(packed), maxText)
	switch {
	case errors.Is(err, lzstring.ErrCutShort):
		return "", errCutShort
	case errors.Is(err, lzstring.ErrTooLong):
		return "", errors.New("the link expands past the limit of 1 MiB")
	case err != nil:
		return "", errDamaged
	}
	return object, nil
}

// payloadForms capture the payload of each form of link, the most specific first.
var payloadForms = []func() *regexp.Regexp{
	lazy.Regexp(`^[^#]*?[?&]load=([^?&#]*)`),                   // f-puzzles
	lazy.Regexp(`(?i:sudokumaker)\S*?[?&]puzzle=([^?&#]*)`),    // Sudoku Maker
	lazy.Regexp(`[?&]puzzle=(N4Ig[^?&#]*)`),                    // Sudoku Maker on another site
	lazy.Regexp(`(?:^|/|[?&]puzzleid=)fpuz(?:zles)?([^?&#]*)`), // SudokuPad
	lazy.Regexp(`^(N4Ig.*)`),                                   // no address
}

var (
	// drawingForm captures the name of one of SudokuPad's own forms.
	drawingForm   = lazy.Regexp(`(?:^|/|[?&]puzzleid=)(scl|ctc|scf)[\w+/%]{16}`)
	sudokuPadSite = lazy.Regexp(`(?i)sudokupad|crackingthecryptic`)
	// shortLink has only an id: on a site for setters, or on one that shortens links.
	shortLink = lazy.Regexp(`(?i)f-?puzzles\.com/\S*[?&]id=|//(?:www\.)?(?:tinyurl\.com|bit\.ly|git\.io|t\.co)/\S`)
	// webHost captures the host of an address.
	webHost = lazy.Regexp(`(?i)https?://([\w.-]{1,60})`)
)

// payloadOf returns a link's payload as it is written, or says why it has none.
func payloadOf(link string) (string, error) {
	for _, form := range payloadForms {
		if match := form().FindStringSubmatch(link); match != nil {
			return match[1], nil
		}
	}
	const onlyFPuzzles = `only SudokuPad links in the "fpuzzles" form can be read: `
	if match := drawingForm().FindStringSubmatch(link); match != nil {
		return "", fmt.Errorf(onlyFPuzzles+
			"the %q form holds a drawing and not rules, so use the link from the editor", match[1])
	}
	if sudokuPadSite().MatchString(link) {
		return "", errors.New(onlyFPuzzles + "a short link is not fetched, and its puzzle is on a server")
	}
	const want = `want an f-puzzles link with "?load=", a Sudoku Maker link with "?puzzle=" ` +
		`or a SudokuPad link with "fpuzzles"`
	if shortLink().MatchString(link) {
		return "", errors.New("the puzzle of a short link is on a server, and nothing is fetched: " + want)
	}
	if host := webHost().FindStringSubmatch(link); host != nil && !NamesSite(link) {
		return "", fmt.Errorf("the link to %s holds no puzzle in a form that is read, and nothing is fetched: %s",
			host[1], want)
	}
	return "", errors.New("the link holds no puzzle, and nothing is fetched: " + want)
}

// pack returns the SudokuPad link that holds f-puzzles JSON. The payload is
// escaped, since two slashes in a row would not survive in a path.
func pack(object []byte) string {
	return "https://sudokupad.app/fpuzzles" + url.QueryEscape(lzstring.Compress(string(object)))
}
