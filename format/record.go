package format

import (
	"context"
	"errors"

	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A Record is one puzzle as it is written. Only Shape is needed to make one.
type Record struct {
	Source Source // where its cells start
	Title  string
	Author string
	Shape  puzzle.Shape // before any "jigsaw", "void" or "grids" line
	Clues  puzzle.Grid
	Marks  []puzzle.Set // nil, or for each cell the only values that it may take
	Rules  []Rule
	// Solution is the one that the input states, or nil. It has not been
	// checked, and may have blanks.
	Solution puzzle.Grid
	// Prose is what a link says of its rules in words. They are not applied.
	Prose string
	// Extras is what else a link has for its players, such as fog, for a [Writer] to
	// hand on. It has no bearing on the solution, and its form may change.
	Extras string
	// Notes say why this may not be the puzzle that was meant.
	Notes []string

	Style Style
	Text  string // the record's own lines, as written
	// Table and Fields are the table and the row that hold the puzzle, if any, or the
	// other members of its JSON object.
	Table  *Table
	Fields []string
}

func (r *Record) fog() string { return links.UnpackExtras(r.Extras).Fog }

// A Rule is a rule line, such as "cage 21 r1c1 r1c2 r2c1". docs/variants.md
// lists them.
type Rule struct {
	Text string
	Line int // in the input, or 0
}

// A Style is how a puzzle's cells are set out. The zero Style is rows of numbers.
type Style struct {
	Line    bool   // the whole puzzle on one line
	Compact bool   // nothing between cells
	Symbols string // a character for each value, from 1 up; "" for numbers
}

// A Table is what the rows of a data set share. It must not be modified.
type Table struct {
	Header  string   // its lines as written, or "" if there are none
	Columns []string // by name, or by number from 1
	Puzzle  int      // the column of the puzzle, or -1 for the members of a JSON object
}

// Puzzle applies the rules, which may take a while if they are thousands. An
// error is an [*Error], or that of ctx.
func (r Record) Puzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	p, err := r.bare()
	if err != nil {
		return nil, &Error{Source: r.Source, Err: err}
	}
	p, err = rules.Apply(ctx, p, r.RuleLines())
	if bad, ok := errors.AsType[*rules.LineError](err); ok {
		place := r.Source
		if line := r.Rules[bad.Index].Line; line > 0 {
			place.Line = line
		}
		return nil, &Error{Source: place, Err: bad.Err}
	}
	return p, err
}

// bare returns the puzzle without its rule lines.
func (r Record) bare() (*puzzle.Puzzle, error) {
	p, err := puzzle.New(r.Shape, r.Clues)
	if err != nil || r.Marks == nil {
		return p, err
	}
	return p.WithMarks(r.Marks)
}

// boardShape returns the shape of r with the void cells that its rule lines name.
func (r Record) boardShape() puzzle.Shape { return rules.BoardOrShape(r.Shape, r.RuleLines()) }

// RuleLines returns the text of each rule. The puzzle's ExtraRules are in the
// same order.
func (r Record) RuleLines() []string {
	lines := make([]string, len(r.Rules))
	for i, rule := range r.Rules {
		lines[i] = rule.Text
	}
	return lines
}
