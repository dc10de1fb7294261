package judge

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"unicode"

	"satgrid/format"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// maxWord is longer than any number that a problem uses.
const maxWord = 24

// An Input is numbers with any white space between them.
type Input struct {
	text     *bufio.Reader
	line     int
	lastWord format.Source
}

// NewInput returns the Input in r, which messages call name.
func NewInput(name string, r io.Reader) *Input {
	return &Input{text: bufio.NewReader(text.Decode(r)), line: 1, lastWord: format.Source{File: name, Line: 1}}
}

func (in *Input) errorf(cause string, args ...any) error {
	return &format.Error{Source: in.lastWord, Err: fmt.Errorf(cause, args...)}
}

// number returns the next number, or io.EOF.
func (in *Input) number() (int, error) {
	const endOfDOSFile = 0x1a
	var word []rune
	for len(word) < maxWord {
		r, _, err := in.text.ReadRune()
		if err != nil && err != io.EOF {
			return 0, in.errorf("%v", err)
		}
		if err == nil && !unicode.IsSpace(r) && r != endOfDOSFile {
			word, in.lastWord.Line = append(word, r), in.line
			continue
		}
		if r == '\n' {
			in.line++
		}
		if len(word) > 0 {
			break
		}
		if err != nil {
			return 0, err
		}
	}
	n, err := strconv.Atoi(string(word))
	if err != nil || len(word) == maxWord {
		return 0, in.errorf("want a number up to the limit of %d, not %q", puzzle.MaxValue, string(word))
	}
	return n, nil
}

func (in *Input) puzzle(shape puzzle.Shape) (*puzzle.Puzzle, error) {
	clues := make(puzzle.Grid, shape.Size*shape.Size)
	for i := range clues {
		n, err := in.number()
		switch clues[i] = puzzle.Value(n); {
		case err == io.EOF:
			return nil, in.errorf("the input ends after %d of the grid's %d numbers", i, len(clues))
		case err != nil:
			return nil, err
		case clues[i] < puzzle.Blank || clues[i] > shape.MaxValue():
			return nil, in.errorf("%v is %d, but values go from 1 to %d, and 0 is a blank", shape.Cell(i), n, shape.MaxValue())
		}
	}
	return puzzle.New(shape, clues)
}
