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

// An Error is a fault at a line of a text.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// eachLine calls read on each line until it returns an error or done, and then
// calls finish. It gives their errors a line number.
func eachLine(r io.Reader, read func(line string) (done bool, err error), finish func() error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	number := 0
	for done := false; !done && lines.Scan(); {
		number++
		var err error
		if done, err = read(strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))); err != nil {
			return at(number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return &Error{number + 1, err}
	}
	if err := finish(); err != nil {
		return at(max(number, 1), err)
	}
	return nil
}

// at gives err a line number, unless it has one.
func at(line int, err error) error {
	if _, placed := errors.AsType[*Error](err); placed {
		return err
	}
	return &Error{line, err}
}
