package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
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
func baseRecord(c *cli.Context) (format.Record, error) {
	opts, err := inputOptions(c)
	if err != nil {
		return format.Record{}, err
	}
	var base format.Record
	if c.IsSet("rules") {
		base, err = readRules(c.Path("rules"), opts)
		if err != nil {
			return format.Record{}, err
		}
	}
	if base.Clues == nil { // no grid gives the shape, so the flags do, and else any kind and box lines
		base.Shape = shapeToGenerate(c, cmp.Or(opts.Kind, base.Shape.Kind), cmp.Or(opts.Box, base.Shape.Box))
		return base, base.Shape.Validate()
	}
	rows, cols := base.Shape.Size, base.Shape.Cols()
	size := c.Int("size")
	hasThatSize := size == rows && size == cols
	if c.IsSet("size") && !hasThatSize {
		return base, faultAt(base, fmt.Errorf("the grid is %dx%d, but --size is %d", rows, cols, size))
	}
	if c.IsSet("box") && opts.Box != base.Shape.Box {
		return base, faultAt(base, fmt.Errorf("the grid does not have %v boxes", opts.Box))
	}
	return base, nil
}

// shapeToGenerate returns the shape of a kind and a box, of which either may be unset.
func shapeToGenerate(c *cli.Context, kind puzzle.Kind, box puzzle.Box) puzzle.Shape {
	shape := puzzle.Shape{Kind: cmp.Or(kind, usualKind(c, box)), Box: box}
	switch {
	case c.IsSet("size"):
		shape.Size = c.Int("size")
	case shape.Kind == puzzle.KindSamurai:
		shape.Size = puzzle.Samurai().Size
	case shape.Kind == puzzle.KindMagic:
		shape.Size = 4 // order 9 is out of reach
	default: // the size of a box, or else the flag's default
		shape.Size = cmp.Or(box.Rows*box.Cols, c.Int("size"))
	}
	if shape.Kind == puzzle.KindSudoku && box == (puzzle.Box{}) {
		return puzzle.Sudoku(shape.Size)
	}
	return shape
}

// latinPuzzles are the rules of --with that are usually set on a Latin square.
var latinPuzzles = []string{"kenken", "futoshiki", "skyscraper"}

// usualKind returns the kind of puzzle to make if none is stated.
func usualKind(c *cli.Context, box puzzle.Box) puzzle.Kind {
	isLatinPuzzle := func(name string) bool { return slices.Contains(latinPuzzles, name) }
	if box == (puzzle.Box{}) && slices.ContainsFunc(listIn(c, "with"), isLatinPuzzle) {
		return puzzle.KindLatin
	}
	return puzzle.KindSudoku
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
	record, err := onlyRecord(name, bytes.NewReader(content), opts)
	if err == nil {
		return record, nil
	}
	if record, ok := bareRules(name, string(content)); ok {
		return record, nil
	}
	return format.Record{}, err
}

// onlyRecord reads a text that must hold exactly one puzzle.
func onlyRecord(name string, in io.Reader, opts format.Options) (format.Record, error) {
	var only format.Record
	for record, err := range format.Read(name, in, opts) {
		if err != nil {
			return format.Record{}, err
		}
		if only.Clues != nil {
			return format.Record{}, faultAt(record, errors.New("--rules takes one puzzle, and this is a second"))
		}
		only = record
	}
	return only, nil
}

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	commentLine = lazy.Regexp(`^(?:#|%|//)`)
	titleLine   = lazy.Regexp(`^\pL[\pL\p{P} ]*\d*$`)
)

// bareRules reads rule lines that have no grid, and at most a title above them. The
// shape has only what "kind" and "box" lines say. It returns false for other text.
func bareRules(name, content string) (format.Record, bool) {
	r := format.Record{Source: format.Source{File: name, Line: 1}}
	inRules := false // from the first rule on, every line is one, so that a misspelt rule is an error
	for i, line := range strings.Split(lineEnds.Replace(content), "\n") {
		line = strings.TrimSpace(text.Normalise(line))
		if line == "" || commentLine().MatchString(line) {
			continue
		}
		shape, isShape := rules.ParseShapeLine(line)
		rule, likeness := rules.Recognise(line)
		looksLikeRule := likeness >= rules.Likely && !links.IsLink(line)
		looksLikeTitle := likeness == rules.Unlike && titleLine().MatchString(line)
		switch {
		case shape.GoesAbove(): // such a line is read with its board, so that has a fault
			return format.Record{}, false
		case isShape && shape.Kind != "":
			r.Shape.Kind = shape.Kind
			inRules = true
		case isShape:
			r.Shape.Box = shape.Box
			inRules = true
		case looksLikeRule || inRules:
			r.Rules = append(r.Rules, format.Rule{Text: cmp.Or(rule, line), Line: i + 1})
			inRules = true
		case looksLikeTitle && r.Title == "":
			r.Title = line
		default:
			return format.Record{}, false
		}
	}
	return r, inRules
}
