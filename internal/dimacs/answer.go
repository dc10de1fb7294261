package dimacs

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"satgrid/cnf"
)

var (
	// ErrGaveUp is for an answer that says the solver did not decide.
	ErrGaveUp = errors.New("the solver gave up without an answer")
	// ErrNoAnswer is for text without a status line.
	ErrNoAnswer = errors.New(`no answer: want a line such as "s SATISFIABLE" or "s UNSATISFIABLE", or MiniSat's result file`)
	// ErrHasModel is for a formula that was to be proved unsatisfiable.
	ErrHasModel = errors.New("sat: the formula has a model")

	errNoResultFile = fmt.Errorf(`%w; MiniSat writes its answer only to that file, as in "minisat p.cnf p.out"`, ErrNoAnswer)
	errCutShort     = errors.New("the model is cut short: its final 0 is missing")
	errNoModel      = errors.New("the answer is satisfiable, but has no model (Glucose prints one with -model)")
	errNeedless     = errors.New("the answer is unsatisfiable, yet has a model")
	errSecondAnswer = errors.New("a second answer follows the first")
)

// A Visitor checks and uses a model, in which variables that the solver left out
// are false. Its error ends the reading.
type Visitor func(cnf.Model) error

// ReadAnswer reads competition output, or MiniSat's result file, for a formula of
// the given number of variables. If it neither fails nor visits a model, the answer
// is unsatisfiable. Its errors are of type *Error.
func ReadAnswer(r io.Reader, vars int, visit Visitor) error {
	a := answerReader{vars: vars, visit: visit}
	return eachLine(r, a.read, a.finish)
}

// ReadAnswers is ReadAnswer for a solver that may list several models.
func ReadAnswers(r io.Reader, vars int, visit Visitor) error {
	a := answerReader{vars: vars, visit: visit, several: true}
	return eachLine(r, a.read, a.finish)
}

type answerReader struct {
	vars    int
	visit   Visitor
	several bool

	line      int
	bare      bool        // MiniSat's file: no "v" before the literals
	open      *assignment // the model being read
	models    int         // how many have begun
	claims    int         // how many status lines say satisfiable
	claimLine int         // of the last of those, until a model answers it
	exhausted bool        // a status says that there is no model, or no other
	unknown   bool        // CaDiCaL gives up in a comment
	screen    bool        // a verdict stands alone on its line, as on MiniSat's screen
}

func (a *answerReader) read(line string) (done bool, err error) {
	a.line++
	word, rest := line, ""
	if i := strings.IndexAny(line, " \t"); i >= 0 {
		word, rest = line[:i], strings.TrimSpace(line[i:])
	}
	switch {
	case word == "s":
		err = a.status(rest)
	case line == "SAT" || line == "UNSAT" || line == "INDET":
		a.bare = true
		err = a.status(line)
	case word == "v":
		err = a.literals(rest)
	case word == "c":
		a.unknown = a.unknown || rest == "UNKNOWN"
	case a.bare && line != "":
		err = a.literals(line)
	case line == "SATISFIABLE" || line == "UNSATISFIABLE":
		a.screen = true
	}
	return false, err // solvers print banners and statistics freely
}

func (a *answerReader) status(text string) error {
	count, counted := strings.CutPrefix(text, "SOLUTIONS ") // the last line of picosat --all
	if a.exhausted || a.claims > 0 && !a.several {
		return errSecondAnswer
	}
	if a.claims > 0 {
		if err := a.settleClaim(); err != nil {
			return err
		}
	}
	switch {
	case text == "SATISFIABLE" || text == "SAT":
		a.claims, a.claimLine = a.claims+1, a.line
	case text == "UNSATISFIABLE" || text == "UNSAT": // after models, CryptoMiniSat means "no more"
		if a.exhausted = true; a.models > 0 && a.claims == 0 {
			return errNeedless
		}
	case counted:
		if a.exhausted = true; count != strconv.Itoa(a.models) {
			return fmt.Errorf("the answer counts %.40q models, but has %d", count, a.models)
		}
	case text == "UNKNOWN" || text == "INDETERMINATE" || text == "INDET":
		return ErrGaveUp
	default:
		return fmt.Errorf("unknown status %.40q", text)
	}
	return nil
}

func (a *answerReader) literals(text string) error {
	if a.open == nil {
		switch {
		case text == "" && a.models >= a.claims:
			return nil
		case a.exhausted:
			return errNeedless
		case a.models > 0 && !a.several:
			return errGoesOn
		}
		a.open = &assignment{model: make(cnf.Model, a.vars), given: make([]bool, a.vars)}
		a.models++
	}
	if err := a.open.read(text); err != nil || !a.open.ended {
		return err
	}
	return a.closeModel()
}

// closeModel visits the open model. Z3 prints no final 0, but gives the variables
// from 1 to the last that any clause has. So a model without a 0 passes for whole if
// it has no gaps and the visitor finds it right.
func (a *answerReader) closeModel() error {
	m, line := a.open, a.claimLine
	a.open, a.claimLine = nil, 0
	firstLeftOut := slices.Index(m.given, false)
	mayBeCut := !m.ended && firstLeftOut >= 0
	if mayBeCut && slices.Contains(m.given[firstLeftOut:], true) {
		return errCutShort
	}
	switch err := a.visit(m.model); {
	case err == nil:
		return nil
	case mayBeCut:
		return errCutShort
	case line > 0:
		return &Error{line, err}
	default:
		return err
	}
}

// settleClaim ends what follows a status of satisfiable.
func (a *answerReader) settleClaim() error {
	switch {
	case a.open != nil:
		return a.closeModel()
	case a.models < a.claims:
		return errNoModel
	}
	return nil
}

func (a *answerReader) finish() error {
	switch {
	case a.claims > 0 || a.exhausted:
		return a.settleClaim()
	case a.unknown:
		return ErrGaveUp
	case a.screen:
		return errNoResultFile
	}
	return ErrNoAnswer
}

// An assignment is a model as it is read.
type assignment struct {
	model cnf.Model
	given []bool
	ended bool
}

var errGoesOn = errors.New("the model goes on after its final 0")

func (m *assignment) read(text string) error {
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		switch v := max(n, -n); {
		case err != nil || v < 0:
			return fmt.Errorf("%.40q is not a literal", word)
		case m.ended:
			return errGoesOn
		case n == 0:
			m.ended = true
		case v > len(m.model):
			return fmt.Errorf("the model sets variable %d, but the formula has %d", v, len(m.model))
		case m.given[v-1] && m.model[v-1] != (n > 0):
			return fmt.Errorf("the model makes variable %d both true and false", v)
		default:
			m.given[v-1], m.model[v-1] = true, n > 0
		}
	}
	return nil
}
