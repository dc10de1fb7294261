package dimacs

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxLine allows for a model of the largest formula on one line.
const maxLine = 256 << 20

const byteOrderMark = "\ufeff"

// An Error is a fault at a line of a text.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A lineReader makes sense of a text that it is given a line at a time.
type lineReader interface {
	// read takes the next line, without the space around it, and says whether it needs no more.
	read(line string) (done bool, err error)
	// finish says what is missing, after the last line that was read.
	finish() error
}

// readLines feeds the lines of r to reader, and gives its errors a line number.
func readLines(r io.Reader, reader lineReader) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	number := 0
	for lines.Scan() {
		number++
		line := strings.TrimPrefix(lines.Text(), byteOrderMark)
		done, err := reader.read(strings.TrimSpace(line))
		if err != nil {
			return atLine(number, err)
		}
		if done {
			break
		}
	}
	if err := lines.Err(); err != nil {
		return &Error{Line: number + 1, Err: err}
	}
	if err := reader.finish(); err != nil {
		return atLine(max(number, 1), err)
	}
	return nil
}

// atLine gives err a line number, unless it has one.
func atLine(line int, err error) error {
	if _, hasLine := errors.AsType[*Error](err); hasLine {
		return err
	}
	return &Error{Line: line, Err: err}
}
