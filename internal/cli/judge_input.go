package cli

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

const (
	// maxWordLength is longer than any number that a contest problem uses.
	maxWordLength = 24
	// endOfDOSFile is the Ctrl-Z with which old contest files end. It counts as white space.
	endOfDOSFile = 0x1a
)

// A judgeInput reads the input of a contest problem: numbers with any white space between them.
type judgeInput struct {
	text     *bufio.Reader
	line     int           // the line of the next character
	lastWord format.Source // the place that an error speaks of
}

// newJudgeInput returns a reader of r, which messages call name.
func newJudgeInput(name string, r io.Reader) *judgeInput {
	return &judgeInput{
		text:     bufio.NewReader(text.Decode(r)),
		line:     1,
		lastWord: format.Source{File: name, Line: 1},
	}
}

// errorf returns an error at the word that was read last.
func (in *judgeInput) errorf(cause string, args ...any) error {
	return &format.Error{Source: in.lastWord, Err: fmt.Errorf(cause, args...)}
}

// word returns the next word, or io.EOF. It stops reading a word at maxWordLength.
func (in *judgeInput) word() ([]rune, error) {
	var word []rune
	for len(word) < maxWordLength {
		r, _, err := in.text.ReadRune()
		switch {
		case err == io.EOF && len(word) > 0:
			return word, nil
		case err == io.EOF:
			return nil, io.EOF
		case err != nil:
			return nil, in.errorf("%v", err)
		}
		if r == '\n' {
			in.line++
		}
		isSpace := unicode.IsSpace(r) || r == endOfDOSFile
		if !isSpace {
			word = append(word, r)
			in.lastWord.Line = in.line
		} else if len(word) > 0 {
			break
		}
	}
	return word, nil
}

// number returns the next number, or io.EOF.
func (in *judgeInput) number() (int, error) {
	word, err := in.word()
	if err != nil {
		return 0, err
	}
	n, err := strconv.Atoi(string(word))
	if err != nil || len(word) == maxWordLength {
		return 0, in.errorf("want a number up to the limit of %d, not %q", puzzle.MaxValue, string(word))
	}
	return n, nil
}

// puzzle reads a number for each cell of the shape.
func (in *judgeInput) puzzle(shape puzzle.Shape) (*puzzle.Puzzle, error) {
	clues := make(puzzle.Grid, shape.Size*shape.Size)
	for i := range clues {
		n, err := in.number()
		if err == io.EOF {
			return nil, in.errorf("the input ends after %d of the grid's %d numbers", i, len(clues))
		}
		if err != nil {
			return nil, err
		}
		clue := puzzle.Value(n)
		if clue < puzzle.Blank || clue > shape.MaxValue() {
			return nil, in.errorf("%v is %d, but values go from 1 to %d, and 0 is a blank",
				shape.Cell(i), n, shape.MaxValue())
		}
		clues[i] = clue
	}
	return puzzle.New(shape, clues)
}
