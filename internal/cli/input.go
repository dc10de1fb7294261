package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/puzzle"
)

const (
	inputCategory = "Input"
	// puzzleArgs is how help shows the arguments that records reads.
	puzzleArgs = "[FILE or LINK...]"
)

// inputFlags are the flags of every command that reads puzzles.
func inputFlags() []cli.Flag {
	forms := []string{"auto", "line", "grid", "cells", "marks", "variant"}
	return []cli.Flag{
		kindFlag(inputCategory, "magic for 3x3, else sudoku"),
		boxFlag(inputCategory),
		switchFlag("strict", inputCategory, "make a puzzle with a note an error"),
		switchFlag("lenient", inputCategory, "leave out each rule that cannot be honoured, with a note"),
		&cli.StringFlag{
			Name:     "column",
			Category: inputCategory,
			Usage:    "read the puzzle from the column or JSON key `NAME`, and no other",
		},
		withChoices(forms, &cli.StringFlag{
			Name:     "input",
			Category: inputCategory,
			Usage:    "read the input as `FORM`: " + commaList(forms),
			Value:    "auto",
		}),
		&cli.StringFlag{
			Name:     "symbols",
			Category: inputCategory,
			Usage:    "`STRING` with a character for each value, from 1 up",
		},
	}
}

func kindFlag(category, defaultText string) cli.Flag {
	kinds := names(puzzle.KindSudoku, puzzle.KindMagic, puzzle.KindLatin, puzzle.KindFree, puzzle.KindSamurai)
	return withChoices(kinds, &cli.StringFlag{
		Name:        "kind",
		Category:    category,
		Usage:       "`KIND` of puzzle: " + commaList(kinds),
		DefaultText: defaultText,
	})
}

func boxFlag(category string) cli.Flag {
	return &cli.StringFlag{
		Name:        "box",
		Category:    category,
		Usage:       "box shape, as `RxC`",
		DefaultText: "the squarest, wider than tall",
	}
}

// inputOptions returns what inputFlags tell the reader.
func inputOptions(c *cli.Context) (format.Options, error) {
	opts := format.Options{
		Kind:    puzzle.Kind(c.String("kind")),
		Input:   format.Input(c.String("input")),
		Symbols: c.String("symbols"),
		Column:  c.String("column"),
		Lenient: c.Bool("lenient"),
	}
	if c.IsSet("box") {
		box, err := parseBox(c.String("box"))
		if err != nil {
			return format.Options{}, err
		}
		opts.Box = box
	}
	return opts, opts.Validate()
}

func parseBox(text string) (puzzle.Box, error) {
	rows, cols, _ := strings.Cut(strings.ToLower(text), "x")
	// What is no number comes out as 0. One that is too large is refused with the other options.
	var box puzzle.Box
	box.Rows, _ = strconv.Atoi(rows)
	box.Cols, _ = strconv.Atoi(cols)
	if box.Rows < 1 || box.Cols < 1 {
		return puzzle.Box{}, fmt.Errorf("--box wants rows by columns, such as 2x3, not %q", text)
	}
	return box, nil
}

// A recordSeq yields each puzzle of an input, or the fault that stands in its place.
type recordSeq = iter.Seq2[format.Record, *format.Error]

// records reads the arguments, which are files or links, or standard input if there are none.
func records(args []string, opts format.Options) recordSeq {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(format.Record, *format.Error) bool) {
		for _, arg := range args {
			if !readArgument(arg, opts, yield) {
				return
			}
		}
	}
}

// readArgument yields the records of one argument, and returns false if yield does.
func readArgument(arg string, opts format.Options, yield func(format.Record, *format.Error) bool) bool {
	in, name, err := openArgument(arg)
	if err != nil {
		return yield(format.Record{}, err.(*format.Error))
	}
	if in != os.Stdin { // which a later argument may name again
		defer in.Close()
	}
	for record, err := range format.Read(name, in, opts) {
		fault, _ := err.(*format.Error) // Read has no other kind of error
		if !yield(record, fault) {
			return false
		}
	}
	return true
}

// open returns a file's content and the name that messages give it. The path "-", or
// none, is standard input. An error is a *format.Error.
func open(path string) (in io.ReadCloser, name string, err error) {
	if path == "" || path == "-" {
		return os.Stdin, "stdin", nil
	}
	file, err := os.Open(path)
	if err != nil {
		cause := errors.Unwrap(err) // the *fs.PathError would repeat the path
		return nil, path, &format.Error{Source: format.Source{File: path}, Err: cause}
	}
	return file, path, nil
}

// plainCells matches what is far more likely a puzzle than a file's name.
var plainCells = lazy.Regexp(`^(?:[\d.]{16,}|[\dA-Z._*-]{81,})$`)

// openArgument is open for what may also be a link. A file of the same name comes first.
func openArgument(arg string) (in io.ReadCloser, name string, err error) {
	in, name, err = open(arg)
	if err == nil {
		return in, name, nil
	}
	if links.IsLink(arg) {
		return io.NopCloser(strings.NewReader(arg)), "link", nil
	}
	fault := err.(*format.Error)
	if plainCells().MatchString(arg) {
		fault.Err = fmt.Errorf("%w; if this is a puzzle, pipe it in: echo PUZZLE | satgrid COMMAND", fault.Err)
	}
	return nil, name, fault
}

// faultAt gives err the place of a record, unless it has a place already.
func faultAt(record format.Record, err error) *format.Error {
	if placed, ok := errors.AsType[*format.Error](err); ok {
		return placed
	}
	return &format.Error{Source: record.Source, Err: err}
}
