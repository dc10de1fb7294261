package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"satgrid/format"
	"satgrid/internal/lazy"
	"satgrid/internal/links"
)

const stdinName = "stdin"

// open returns a file's content and the name that messages give it.
func open(path string) (in io.ReadCloser, name string, err error) {
	if path == "" || path == "-" {
		return os.Stdin, stdinName, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, path, &format.Error{Source: format.Source{File: path}, Err: errors.Unwrap(err.(*fs.PathError))}
	}
	return file, path, nil
}

// plainCells matches what is far more likely a puzzle than a file's name.
var plainCells = lazy.Regexp(`^(?:[\d.]{16,}|[\dA-Z._*-]{81,})$`)

// openArgument is open for what may also be a link.
func openArgument(arg string) (in io.ReadCloser, name string, err error) {
	in, name, err = open(arg)
	switch fault, failed := err.(*format.Error); {
	case failed && links.IsLink(arg):
		return io.NopCloser(strings.NewReader(arg)), "link", nil
	case failed && plainCells().MatchString(arg):
		fault.Err = fmt.Errorf("%w; if this is a puzzle, pipe it in: echo PUZZLE | satgrid COMMAND", fault.Err)
	}
	return in, name, err
}

// records yields each puzzle of the arguments, which are files or links, or the
// fault that stands in its place.
func records(args []string, opts format.Options) iter.Seq2[format.Record, *format.Error] {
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

func readArgument(arg string, opts format.Options, yield func(format.Record, *format.Error) bool) bool {
	in, name, err := openArgument(arg)
	switch {
	case err != nil:
		return yield(format.Record{}, err.(*format.Error))
	case in != os.Stdin:
		defer in.Close()
	}
	for record, err := range format.Read(name, in, opts) {
		fault, _ := err.(*format.Error)
		if !yield(record, fault) {
			return false
		}
	}
	return true
}
