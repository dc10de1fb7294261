package rules

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/puzzle"
)

// A LineError is a fault in one rule line.
type LineError struct {
	Index int // into the lines given
	Err   error
}

// Error leaves out Index, since only the caller knows where its lines came from.
func (e *LineError) Error() string { return e.Err.Error() }

func (e *LineError) Unwrap() error { return e.Err }

// Parse takes rule lines apart for a grid of the given shape, which must be
// valid. An error is a *LineError.
func Parse(shape puzzle.Shape, lines []string) ([]Line, error) {
	shape, err := Board(shape, lines)
	if err != nil {
		return nil, err
	}
	return parseOn(shape, lines)
}

// parseOn is Parse for the shape that Board has returned.
func parseOn(shape puzzle.Shape, lines []string) ([]Line, error) {
	parsed := make([]Line, len(lines))
	mentions := 0
	for i, text := range lines {
		line, err := parseLine(shape, text)
		if err != nil {
			return nil, &LineError{Index: i, Err: err}
		}
		mentions += len(line.Head) + len(line.Cells)
		if mentions > maxMentions {
			return nil, &LineError{Index: i, Err: errManyMentions}
		}
		if line.ReplacesBoxes() && slices.ContainsFunc(parsed[:i], Line.ReplacesBoxes) {
			return nil, &LineError{Index: i, Err: fmt.Errorf("%s: the puzzle has its regions already", line.Word)}
		}
		parsed[i] = line
	}
	tellApart(parsed)
	return parsed, nil
}

// explain returns the message for a fault in the arguments of one of v's lines.
func (v *variant) explain(err error) error {
	if !errors.Is(err, errUsage) {
		return fmt.Errorf("%s: %w", v.word, err)
	}
	if v.syntax.isWordAlone() {
		return fmt.Errorf("%s: want %q alone on its line", v.word, v.word)
	}
	return fmt.Errorf("%s: want %q", v.word, v.word+" "+v.syntax.usage)
}
