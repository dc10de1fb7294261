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
	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// maxRulesBytes is the limit on the file of --rules.
const maxRulesBytes = 4 << 20

// baseRecord returns the shape and the rules that generate's flags give.
func baseRecord(c *cli.Context) (r format.Record, err error) {
	opts, err := inputOptions(c)
	if err == nil && c.IsSet("rules") {
		r, err = readRules(c.Path("rules"), opts)
	}
	if err != nil {
		return r, err
	}
	if r.Clues == nil {
		r.Shape = completed(c, puzzle.Shape{Kind: cmp.Or(opts.Kind, r.Shape.Kind), Box: cmp.Or(opts.Box, r.Shape.Box)})
		return r, r.Shape.Validate()
	}
	switch {
	case c.IsSet("size") && c.Int("size") != r.Shape.Size:
		err = fmt.Errorf("the grid is %dx%[1]d, but --size is %d", r.Shape.Size, c.Int("size"))
	case c.IsSet("box") && opts.Box != r.Shape.Box:
		err = fmt.Errorf("the grid does not have %v boxes", opts.Box)
	default:
		return r, nil
	}
	return r, &format.Error{Source: r.Source, Err: err}
}

// completed gives a shape its size, and the usual kind and boxes if it has none.
func completed(c *cli.Context, s puzzle.Shape) puzzle.Shape {
	switch s.Kind = cmp.Or(s.Kind, puzzle.KindSudoku); {
	case c.IsSet("size"):
		s.Size = c.Int("size")
	case s.Kind == puzzle.KindMagic:
		s.Size = 4 // order 9 is out of reach
	default:
		s.Size = cmp.Or(s.Box.Rows*s.Box.Cols, c.Int("size"))
	}
	if s.Kind == puzzle.KindSudoku && s.Box == (puzzle.Box{}) {
		return puzzle.Sudoku(s.Size)
	}
	return s
}

// readRules returns the one puzzle of a file or a link, or else its rule lines.
func readRules(path string, opts format.Options) (format.Record, error) {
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
	r, err := onlyRecord(name, bytes.NewReader(content), opts)
	if err != nil {
		if lines, ok := bareRules(name, string(content)); ok {
			return lines, nil
		}
	}
	return r, err
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	comment  = lazy.Regexp(`^(?:#|%|//)`)
	title    = lazy.Regexp(`^\pL[\pL\p{P} ]*\d*$`)
)

// bareRules reads rule lines that have no grid, and at most a title above them. The
// shape has only what "kind" and "box" lines say. It returns false for other text.
func bareRules(name, content string) (r format.Record, ok bool) {
	r.Source = format.Source{File: name, Line: 1}
	for i, line := range strings.Split(lineEnds.Replace(content), "\n") {
		line = strings.TrimSpace(text.Normalise(line))
		rule, likeness := rules.Recognise(line)
		shape, isShape := rules.ParseShapeLine(line)
		switch {
		case line == "" || comment().MatchString(line):
		case isShape && shape.Kind != "":
			r.Shape.Kind, ok = shape.Kind, true
		case isShape:
			r.Shape.Box = shape.Box
			ok = true
		case likeness >= rules.Likely && !links.IsLink(line) || ok:
			r.Rules, ok = append(r.Rules, format.Rule{Text: cmp.Or(rule, line), Line: i + 1}), true
		case r.Title == "" && likeness == rules.Unlike && title().MatchString(line):
			r.Title = line
		default:
			return r, false
		}
	}
	return r, ok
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
