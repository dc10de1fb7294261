package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// parseLine finds the variant that a line starts with, and has the variant's
// syntax read the rest.
func parseLine(shape puzzle.Shape, text string) (Line, error) {
	words := lowerWords(text)
	v, args := lookUp(words)
	if v == nil {
		return Line{}, unknownRule(words)
	}
	line := Line{Word: v.word, Look: v.look, variant: v, text: strings.Join(words, " ")}
	if v.syntax.hasPattern && len(args) > 0 {
		// Letter case matters in a pattern, so it is taken from the text again.
		firstArg := len(words) - len(args)
		line.Pattern = strings.Fields(text)[firstArg]
		line.text = strings.Replace(line.text, args[0], line.Pattern, 1)
	}
	if err := v.syntax.read(&line, shape, args); err != nil {
		return Line{}, v.explain(err)
	}
	line.Name = line.shortName()
	return line, nil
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
