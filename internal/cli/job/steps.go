package job

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/format"
	"satgrid/internal/geometry"
	"satgrid/internal/lazy"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/steps"
)

// HintSettings are the flags of hint. What they mean depends on the board, so the
// entries and the digit stay text until there is a puzzle.
type HintSettings struct {
	Entries string // a grid, or empty
	Nudge   bool
	// Cell and Digit are what Why asks about.
	Cell  puzzle.Cell
	Digit string
}

func (t *Task) stepOptions(opts solving.Options) steps.Options {
	return steps.Options{Options: opts, Symbols: t.Record.Style.Symbols}
}

func (t *Task) steps(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	path, err := steps.Solve(ctx, p, t.stepOptions(opts))
	a.Status = Status(path.Verdict)
	a.Solution = path.Solution
	a.Other = path.Other
	a.Steps = path.Steps
	return err
}

// hint answers Hint and Why. It leaves out the solution, which a player does not want to see.
func (t *Task) hint(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	var err error
	if t.Settings.Hint.Entries != "" {
		p, err = t.enter(ctx, p, opts, a)
		if err != nil || a.Mistakes != nil {
			return err
		}
	}

	var path steps.Path
	if t.Settings.Question == Why {
		path, err = t.why(ctx, p, opts)
	} else {
		path, err = steps.Hint(ctx, p, t.stepOptions(opts))
	}
	a.Status = Status(path.Verdict)
	a.Steps = path.Steps
	if errors.Is(err, steps.ErrPossible) {
		a.Possible = true
		return nil
	}
	return err
}

func (t *Task) why(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (steps.Path, error) {
	asked := &t.Settings.Hint
	if !p.Shape().Contains(asked.Cell) {
		return steps.Path{}, refusal{fmt.Errorf("--why: %v is not on the board", asked.Cell)}
	}
	value, ok := t.valueOf(asked.Digit)
	if !ok {
		return steps.Path{}, refusal{fmt.Errorf("--why: %q is not a digit of this puzzle", asked.Digit)}
	}
	return steps.Why(ctx, p, steps.Candidate{Cell: asked.Cell, Value: value}, t.stepOptions(opts))
}

// valueOf reads one of the puzzle's symbols, or else a digit.
func (t *Task) valueOf(text string) (puzzle.Value, bool) {
	for i, symbol := range []rune(t.Record.Style.Symbols) {
		if string(symbol) == text {
			return puzzle.Value(i + 1), true
		}
	}
	digit, err := strconv.Atoi(text)
	if err != nil {
		return puzzle.Blank, false
	}
	return t.Record.Shape.Value(digit)
}

// enter returns the puzzle with the player's entries as clues, unless it finds mistakes among them.
func (t *Task) enter(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) (*puzzle.Puzzle, error) {
	entries, err := t.readEntries(p)
	if err != nil {
		return nil, refusal{fmt.Errorf("--entries: %w", err)}
	}
	hasOtherRules := len(entries.Rules) > 0 && !slices.Equal(entries.RuleLines(), t.Record.RuleLines())
	if hasOtherRules || entries.Marks != nil {
		a.Notes = append(slices.Clip(a.Notes), "only the digits of --entries are used, not its rules or pencil marks")
	}

	found, err := steps.CheckEntries(ctx, p, entries.Clues, t.stepOptions(opts))
	if err != nil {
		return nil, err
	}
	if found.Verdict == solutions.None {
		a.Notes = append(slices.Clip(a.Notes), "--entries is not used, as no digits can be right")
		return p, nil
	}
	a.Status = Status(found.Verdict)
	a.Entries = entries.Clues
	a.Mistakes = found.Mistakes

	clues := slices.Clone(p.Clues())
	for i, v := range entries.Clues {
		if v != puzzle.Blank {
			clues[i] = v
		}
	}
	return p.WithClues(clues)
}

// boardLine matches a line that says how to read the grid under it.
var boardLine = lazy.Regexp(`(?im)^\s*(size|digits|kind)\s`)

// readEntries reads a grid of the same board, and in the same symbols, as the puzzle.
func (t *Task) readEntries(p *puzzle.Puzzle) (format.Record, error) {
	shape := p.Shape()
	text := t.Settings.Hint.Entries
	opts := format.Options{Symbols: t.Record.Style.Symbols}
	switch {
	case boardLine().MatchString(text):
		// It is a whole puzzle, such as a copy of this one with more cells filled.
	case geometry.IsCustom(shape):
		text = fmt.Sprintf("kind free\nsize %dx%d\ndigits %d-%d\n%s",
			shape.Size, shape.Cols(), shape.Digit(1), shape.Digit(shape.MaxValue()), text)
	default:
		opts.Kind = t.Record.Shape.Kind
	}

	var records []format.Record
	for record, err := range format.Read("", strings.NewReader(text), opts) {
		if fault, ok := errors.AsType[*format.Error](err); ok {
			return format.Record{}, fmt.Errorf("it is neither a file nor a grid of this board: %w", fault.Err)
		}
		records = append(records, record)
	}
	if len(records) != 1 {
		return format.Record{}, fmt.Errorf("want one grid, not %d", len(records))
	}
	read := records[0].Shape
	sameSize := read.Size == shape.Size && read.Cols() == shape.Cols()
	sameDigits := read.Digit(1) == shape.Digit(1)
	if !sameSize || !sameDigits {
		return format.Record{}, fmt.Errorf("the grid is %dx%d with digits from %d, unlike the puzzle",
			read.Size, read.Cols(), read.Digit(1))
	}
	_, err := p.WithClues(records[0].Clues)
	return records[0], err
}
