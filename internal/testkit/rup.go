package testkit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// deletion matches a step that drops a clause. Keeping the clause is sound.
var deletion = regexp.MustCompile(`(?m)^d .*\n`)

// CheckProof returns nil if proof refutes formula by reverse unit propagation: the
// negation of each step must lead to a conflict with the clauses before it, and
// one step must be the empty clause. It reads both texts itself, and is as strict
// about them as drat-trim.
func CheckProof(formula, proof string) error {
	given, vars, err := parseFormula(formula)
	if err != nil {
		return fmt.Errorf("formula: %w", err)
	}
	steps, err := parseClauses(deletion.ReplaceAllString(proof, ""), vars)
	if err != nil {
		return fmt.Errorf("proof: %w", err)
	}
	c := newChecker(vars)
	for _, literals := range given {
		c.add(literals)
	}
	for i, step := range steps {
		if !c.implies(step) {
			return fmt.Errorf("step %d does not follow", i+1)
		}
		if len(step) == 0 {
			return nil
		}
		c.add(step)
	}
	return errors.New("the proof does not reach the empty clause")
}

// A literal is the number of a variable, which is negative for its negation.
type literal int

type clause []literal

// parseFormula reads DIMACS, in which comments may come only before the problem line.
func parseFormula(text string) (clauses []clause, vars int, err error) {
	_, rest, _ := strings.Cut("\n"+text, "\np cnf ")
	problem, body, _ := strings.Cut(rest, "\n")
	var count int
	if _, err := fmt.Sscan(problem, &vars, &count); err != nil || vars == 0 {
		return nil, 0, errors.New("bad problem line")
	}
	clauses, err = parseClauses(body, vars)
	if err != nil {
		return nil, 0, err
	}
	if len(clauses) != count {
		return nil, 0, fmt.Errorf("%d clauses of %d", len(clauses), count)
	}
	return clauses, vars, nil
}

// parseClauses reads a clause from each line. None may have a variable twice.
func parseClauses(text string, vars int) ([]clause, error) {
	var clauses []clause
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[len(words)-1] != "0" {
			return nil, fmt.Errorf("%q does not end in 0", line)
		}
		var literals clause
		for _, word := range words[:len(words)-1] {
			n, err := strconv.Atoi(word)
			l := literal(n)
			inRange := n != 0 && -vars <= n && n <= vars
			repeated := slices.Contains(literals, l) || slices.Contains(literals, -l)
			if err != nil || !inRange || repeated {
				return nil, fmt.Errorf("bad literal %q in %q", word, line)
			}
			literals = append(literals, l)
		}
		clauses = append(clauses, literals)
	}
	return clauses, nil
}

// A checker holds clauses, and the literals that follow from them by unit propagation.
type checker struct {
	vars    int
	states  []literalState // those of the literals from -vars to vars
	trail   []literal      // the literals that hold, in the order that they were set
	refuted bool           // whether propagation alone has reached a conflict
}

type literalState struct {
	holds   bool
	clauses []clause // those that contain the literal
}

func newChecker(vars int) *checker {
	return &checker{vars: vars, states: make([]literalState, 2*vars+1)}
}

func (c *checker) state(l literal) *literalState { return &c.states[c.vars+int(l)] }

func (c *checker) holds(l literal) bool { return c.state(l).holds }

// add takes a clause as true, and propagates what follows.
func (c *checker) add(literals clause) {
	for _, l := range literals {
		c.state(l).clauses = append(c.state(l).clauses, literals)
	}
	if c.refuted {
		return
	}
	start := len(c.trail)
	consistent := c.visit(literals) && c.propagate(start)
	c.refuted = !consistent
}

// implies reports whether the negation of a clause leads to a conflict. It leaves c as it was.
func (c *checker) implies(literals clause) bool {
	if c.refuted || slices.ContainsFunc(literals, c.holds) {
		return true
	}
	start := len(c.trail)
	for _, l := range literals {
		c.visit(clause{-l})
	}
	consistent := c.propagate(start)
	for _, l := range c.trail[start:] {
		c.state(l).holds = false
	}
	c.trail = c.trail[:start]
	return !consistent
}

// propagate follows up the literals of the trail from index start on. It returns
// false at a conflict.
func (c *checker) propagate(start int) bool {
	for i := start; i < len(c.trail); i++ {
		falsified := -c.trail[i]
		for _, literals := range c.state(falsified).clauses {
			if !c.visit(literals) {
				return false
			}
		}
	}
	return true
}

// visit sets a clause's last open literal, and returns false if all of them are false.
func (c *checker) visit(literals clause) bool {
	var open literal
	found := false
	for _, l := range literals {
		if c.holds(-l) {
			continue
		}
		if c.holds(l) || found {
			return true // The clause is satisfied, or has two open literals.
		}
		open = l
		found = true
	}
	if !found {
		return false
	}
	c.state(open).holds = true
	c.trail = append(c.trail, open)
	return true
}
