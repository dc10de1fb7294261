package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// maxRulesBytes is the limit on the file of --rules.
const maxRulesBytes = 4 << 20

// baseRecord returns the shape and the rules that generate's flags give.
func baseRecord(c *cli.Context) (format.Record, error) {
	opts, err := inputOptions(c)
	if err != nil {
		return format.Record{}, err
	}
	size := c.Int("size")
	if !c.IsSet("size") && c.IsSet("box") {
		size = opts.Box.Rows * opts.Box.Cols
	}
	shape := puzzle.Shape{Kind: cmp.Or(opts.Kind, puzzle.KindSudoku), Size: size, Box: opts.Box}
	if shape.Kind == puzzle.KindMagic && !c.IsSet("size") {
		shape.Size = 4 // order 9 is out of reach
	} else if shape.Kind == puzzle.KindSudoku && !c.IsSet("box") {
		shape = puzzle.Sudoku(size)
	}
	if err := shape.Validate(); err != nil || !c.IsSet("rules") {
		return format.Record{Shape: shape}, err
	}
	r, err := readRules(c.Path("rules"), shape, opts)
	if err == nil && c.IsSet("size") && r.Shape.Size != size {
		err = &format.Error{Source: r.Source, Err: fmt.Errorf("the grid is %dx%[1]d, but --size is %d", r.Shape.Size, size)}
	}
	return r, err
}

// readRules returns the one puzzle of a file or a link. Rule lines without a grid
// are read as if they stood under an empty one of the given shape.
func readRules(path string, shape puzzle.Shape, opts format.Options) (format.Record, error) {
	in, name, err := openArgument(path)
	if err != nil {
		return format.Record{}, err
	}
	defer in.Close()
	content, err := io.ReadAll(io.LimitReader(text.Decode(in), maxRulesBytes+1))
	if err == nil && len(content) > maxRulesBytes {
		err = fmt.Errorf("the file is past the limit of %d bytes", maxRulesBytes)
	}
	if err != nil {
		return format.Record{}, &format.Error{Source: format.Source{File: name}, Err: err}
	}
	if !startsWithRule(string(content)) {
		return onlyRecord(name, bytes.NewReader(content), opts)
	}
	opts.Kind = shape.Kind
	grid := strings.Repeat(strings.Repeat(". ", shape.Size)+"\n", shape.Size)
	r, err := onlyRecord(name, strings.NewReader(grid+string(content)), opts)
	if placed, ok := errors.AsType[*format.Error](err); ok {
		placed.Source.Line = max(1, placed.Source.Line-shape.Size)
	}
	for i := range r.Rules {
		r.Rules[i].Line -= shape.Size
	}
	return r, err
}

// startsWithRule reports whether a rule line comes before any line of cells.
func startsWithRule(content string) bool {
	if _, err := format.Parse(content); err == nil {
		return false
	}
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			_, likeness := rules.Recognise(line)
			return likeness != rules.Unlike && !rules.NamesSite(line) && !rules.IsLink(line)
		}
	}
	return false
}

func onlyRecord(name string, in io.Reader, opts format.Options) (only format.Record, err error) {
	for r, err := range format.Read(name, in, opts) {
		if err == nil && only.Clues != nil {
			err = &format.Error{Source: r.Source, Err: errors.New("--rules takes one puzzle, and this is a second")}
		}
		if err != nil {
			return format.Record{}, err
		}
		only = r
	}
	return only, nil
}
