package dimacs

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"satgrid/cnf"
)

// maxLine allows for a model of the largest formula on one line.
const maxLine = 256 << 20

var (
	// ErrGaveUp is for an answer that says the solver did not decide.
	ErrGaveUp = errors.New("the solver gave up without an answer")
	// ErrHasModel is for a formula that was to be proved unsatisfiable.
	ErrHasModel = errors.New("sat: the formula has a model")
	// ErrNoAnswer is for text without a status line.
	ErrNoAnswer = errors.New(`no answer: want a line such as "s SATISFIABLE" or "s UNSATISFIABLE", or MiniSat's result file`)
)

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
			return &Error{number, err}
		}
	}
	if err := lines.Err(); err != nil {
		return &Error{number + 1, err}
	}
	if err := finish(); err != nil {
		return &Error{max(number, 1), err}
	}
	return nil
}

// An Answer is what a solver says of a formula.
type Answer struct {
	Satisfiable bool
	Model       cnf.Model // variables that the solver left out are false
	Line        int       // of the status
}

// ReadAnswer reads competition output, or MiniSat's result file, for a formula
// of the given number of variables. Its errors are of type *Error.
func ReadAnswer(r io.Reader, vars int) (Answer, error) {
	a := answerReader{model: make(cnf.Model, vars), assigned: make([]bool, vars)}
	if err := eachLine(r, a.read, a.finish); err != nil {
		return Answer{}, err
	}
	if !a.satisfiable {
		return Answer{}, nil
	}
	return Answer{Satisfiable: true, Model: a.model, Line: a.statusLine}, nil
}

type answerReader struct {
	line, statusLine     int
	decided, satisfiable bool
	bare                 bool // MiniSat's file: no "v" before the literals
	ended                bool
	model                cnf.Model
	assigned             []bool
}

func (a *answerReader) read(line string) (done bool, err error) {
	a.line++
	word, rest := line, ""
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		word, rest = line[:i], strings.TrimSpace(line[i:])
	}
	switch {
	case word == "s":
		return false, a.status(rest)
	case line == "SAT" || line == "UNSAT" || line == "INDET":
		a.bare = true
		return false, a.status(line)
	case word == "v":
		return false, a.literals(rest)
	case a.bare && word != "c":
		return false, a.literals(line)
	}
	return false, nil // solvers print banners and statistics freely
}

func (a *answerReader) status(word string) error {
	if a.decided {
		return errors.New("a second answer follows the first")
	}
	switch word {
	case "SATISFIABLE", "SAT":
		a.satisfiable = true
	case "UNSATISFIABLE", "UNSAT":
	case "UNKNOWN", "INDETERMINATE", "INDET":
		return ErrGaveUp
	default:
		return fmt.Errorf("unknown status %.40q", word)
	}
	a.decided, a.statusLine = true, a.line
	return nil
}

func (a *answerReader) literals(text string) error {
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		switch v := max(n, -n); {
		case err != nil || v < 0:
			return fmt.Errorf("%.40q is not a literal", word)
		case a.ended:
			return errors.New("the model goes on after its final 0")
		case n == 0:
			a.ended = true
		case v > len(a.model):
			return fmt.Errorf("the model sets variable %d, but the formula has %d", v, len(a.model))
		case a.assigned[v-1] && a.model[v-1] != (n > 0):
			return fmt.Errorf("the model makes variable %d both true and false", v)
		default:
			a.assigned[v-1], a.model[v-1] = true, n > 0
		}
	}
	return nil
}

func (a *answerReader) finish() error {
	switch {
	case !a.decided:
		return ErrNoAnswer
	case a.satisfiable && !a.ended:
		return errors.New("the model is cut short: its final 0 is missing")
	case !a.satisfiable && a.ended:
		return errors.New("the answer is unsatisfiable, yet has a model")
	}
	return nil
}
