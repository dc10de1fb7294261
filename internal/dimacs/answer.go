package dimacs

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"satgrid/cnf"
)

var (
	// ErrGaveUp is for an answer that says the solver did not decide.
	ErrGaveUp = errors.New("the solver gave up without an answer")
	// ErrNoAnswer is for text without a status line.
	ErrNoAnswer = errors.New(
		`no answer: want a line such as "s SATISFIABLE" or "s UNSATISFIABLE", or MiniSat's result file`)
	// ErrHasModel is for a formula that was to be proved unsatisfiable.
	ErrHasModel = errors.New("sat: the formula has a model")

	errNoResultFile = fmt.Errorf(
		`%w; MiniSat writes its answer only to that file, as in "minisat p.cnf p.out"`, ErrNoAnswer)
	errCutShort       = errors.New("the model is cut short: its final 0 is missing")
	errNoModel        = errors.New("the answer is satisfiable, but has no model (Glucose prints one with -model)")
	errUnsatWithModel = errors.New("the answer is unsatisfiable, yet has a model")
	errSecondAnswer   = errors.New("a second answer follows the first")
	errGoesOn         = errors.New("the model goes on after its final 0")
)

// A Visitor checks and uses a model, in which variables that the solver left out
// are false. Its error ends the reading.
type Visitor func(cnf.Model) error

// ReadAnswer reads competition output, or MiniSat's result file, for a formula of
// the given number of variables. If it neither fails nor visits a model, the answer
// is unsatisfiable. Its errors are of type *Error.
func ReadAnswer(r io.Reader, vars int, visit Visitor) error {
	return readLines(r, &answerReader{vars: vars, visit: visit})
}

// ReadAnswers is ReadAnswer for a solver that may list several models.
func ReadAnswers(r io.Reader, vars int, visit Visitor) error {
	return readLines(r, &answerReader{vars: vars, visit: visit, allowSeveral: true})
}

// An answerReader is the lineReader of a solver's output. A status line that says
// satisfiable is a claim, which a model must then bear out.
type answerReader struct {
	vars         int
	visit        Visitor
	allowSeveral bool

	line         int         // the number of the line being read
	isResultFile bool        // the text is MiniSat's file, which has no "v" before the literals
	current      *assignment // the model being read, if any
	models       int         // how many models have begun
	claims       int         // how many status lines say satisfiable
	claimLine    int         // the line of the latest claim, or 0 once it has its model
	exhausted    bool        // a status says that there is no model, or no other

	// These two only explain why a text has no status line.
	sawUnknownComment bool // CaDiCaL gives up in a comment
	sawScreenVerdict  bool // a verdict stands alone on its line, as on MiniSat's screen
}

// read skips any line that it does not know, as solvers print banners and statistics freely.
func (a *answerReader) read(line string) (done bool, err error) {
	a.line++
	word, rest := cutFirstWord(line)
	switch {
	case word == "s":
		err = a.readStatus(rest)
	case line == "SAT" || line == "UNSAT" || line == "INDET":
		a.isResultFile = true
		err = a.readStatus(line)
	case word == "v":
		err = a.readLiterals(rest)
	case word == "c":
		if rest == "UNKNOWN" {
			a.sawUnknownComment = true
		}
	case a.isResultFile && line != "":
		err = a.readLiterals(line)
	case line == "SATISFIABLE" || line == "UNSATISFIABLE":
		a.sawScreenVerdict = true
	}
	return false, err
}

func cutFirstWord(line string) (word, rest string) {
	i := strings.IndexAny(line, " \t")
	if i < 0 {
		return line, ""
	}
	return line[:i], strings.TrimSpace(line[i:])
}

func (a *answerReader) readStatus(status string) error {
	if a.exhausted {
		return errSecondAnswer
	}
	if a.claims > 0 {
		if !a.allowSeveral {
			return errSecondAnswer
		}
		if err := a.settleClaim(); err != nil {
			return err
		}
	}
	switch status {
	case "SATISFIABLE", "SAT":
		a.claims++
		a.claimLine = a.line
		return nil
	case "UNSATISFIABLE", "UNSAT": // after a claim and its model, CryptoMiniSat means "no more"
		a.exhausted = true
		if a.models > 0 && a.claims == 0 {
			return errUnsatWithModel
		}
		return nil
	case "UNKNOWN", "INDETERMINATE", "INDET":
		return ErrGaveUp
	}
	count, isCount := strings.CutPrefix(status, "SOLUTIONS ") // the last line of picosat --all
	if !isCount {
		return fmt.Errorf("unknown status %.40q", status)
	}
	a.exhausted = true
	if count != strconv.Itoa(a.models) {
		return fmt.Errorf("the answer counts %.40q models, but has %d", count, a.models)
	}
	return nil
}

// readLiterals begins a model or adds to the current one, and visits it at its final 0.
func (a *answerReader) readLiterals(text string) error {
	if a.current == nil {
		modelIsDue := a.models < a.claims
		switch {
		case text == "" && !modelIsDue:
			return nil
		case a.exhausted:
			return errUnsatWithModel
		case a.models > 0 && !a.allowSeveral:
			return errGoesOn
		}
		a.current = &assignment{model: make(cnf.Model, a.vars), given: make([]bool, a.vars)}
		a.models++
	}
	if err := a.current.read(text); err != nil {
		return err
	}
	if !a.current.ended {
		return nil
	}
	return a.closeModel()
}

// closeModel visits the current model. Z3 prints no final 0, but gives the variables
// from 1 to the last that any clause has. So a model without a 0 passes for whole if
// it has no gaps and the visitor finds it right.
func (a *answerReader) closeModel() error {
	m := a.current
	claimLine := a.claimLine
	a.current = nil
	a.claimLine = 0

	firstLeftOut := slices.Index(m.given, false)
	mayBeCut := !m.ended && firstLeftOut >= 0
	if mayBeCut && slices.Contains(m.given[firstLeftOut:], true) {
		return errCutShort
	}
	err := a.visit(m.model)
	switch {
	case err == nil:
		return nil
	case mayBeCut:
		return errCutShort
	case claimLine > 0:
		return &Error{Line: claimLine, Err: err}
	default:
		return err
	}
}

// settleClaim is called where the latest claim's model must have ended: at the next status
// line, or at the end of the text.
func (a *answerReader) settleClaim() error {
	if a.current != nil {
		return a.closeModel()
	}
	if a.models < a.claims {
		return errNoModel
	}
	return nil
}

func (a *answerReader) finish() error {
	switch {
	case a.claims > 0 || a.exhausted:
		return a.settleClaim()
	case a.sawUnknownComment:
		return ErrGaveUp
	case a.sawScreenVerdict:
		return errNoResultFile
	default:
		return ErrNoAnswer
	}
}

// An assignment is a model as it is read.
type assignment struct {
	model cnf.Model
	given []bool // which variables the solver has named
	ended bool   // its final 0 has been read
}

// read adds the literals of one line.
func (m *assignment) read(text string) error {
	for word := range strings.FieldsSeq(text) {
		literal, err := strconv.Atoi(word)
		if err != nil || literal == math.MinInt { // which has no negation
			return fmt.Errorf("%.40q is not a literal", word)
		}
		if err := m.add(literal); err != nil {
			return err
		}
	}
	return nil
}

func (m *assignment) add(literal int) error {
	if m.ended {
		return errGoesOn
	}
	if literal == 0 {
		m.ended = true
		return nil
	}
	isTrue := literal > 0
	variable := literal
	if !isTrue {
		variable = -literal
	}
	if variable > len(m.model) {
		return fmt.Errorf("the model sets variable %d, but the formula has %d", variable, len(m.model))
	}
	i := variable - 1
	if m.given[i] && m.model[i] != isTrue {
		return fmt.Errorf("the model makes variable %d both true and false", variable)
	}
	m.given[i] = true
	m.model[i] = isTrue
	return nil
}
