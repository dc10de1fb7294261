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

// CheckProof returns nil if proof refutes formula by reverse unit propagation.
// It reads both texts itself, and is as strict about them as drat-trim.
func CheckProof(formula, proof string) error {
	_, body, _ := strings.Cut("\n"+formula, "\np cnf ")
	problem, body, _ := strings.Cut(body, "\n")
	var vars, count int
	if _, err := fmt.Sscan(problem, &vars, &count); err != nil || vars == 0 {
		return errors.New("bad problem line")
	}
	given, err := parseClauses(body, vars)
	if err != nil || len(given) != count {
		return fmt.Errorf("formula: %d clauses of %d: %v", len(given), count, err)
	}
	steps, err := parseClauses(deletion.ReplaceAllString(proof, ""), vars)
	if err != nil {
		return fmt.Errorf("proof: %w", err)
	}
	c := checker{vars: vars, holds: make([]bool, 2*vars+1), containing: make([][][]int, 2*vars+1)}
	for _, clause := range given {
		c.add(clause)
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

func parseClauses(text string, vars int) (clauses [][]int, err error) {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[len(words)-1] != "0" {
			return nil, fmt.Errorf("%q does not end in 0", line)
		}
		clause := []int{}
		for _, word := range words[:len(words)-1] {
			l, _ := strconv.Atoi(word)
			if l == 0 || max(l, -l) > vars || slices.Contains(clause, l) || slices.Contains(clause, -l) {
				return nil, fmt.Errorf("bad literal %q in %q", word, line)
			}
			clause = append(clause, l)
		}
		clauses = append(clauses, clause)
	}
	return clauses, nil
}

// A checker's slices are indexed by a literal plus vars.
type checker struct {
	vars       int
	holds      []bool
	containing [][][]int
	trail      []int
	refuted    bool
}

func (c *checker) add(clause []int) {
	for _, l := range clause {
		c.containing[c.vars+l] = append(c.containing[c.vars+l], clause)
	}
	start := len(c.trail)
	c.refuted = c.refuted || !c.visit(clause) || !c.propagate(start)
}

func (c *checker) implies(clause []int) bool {
	if c.refuted || slices.ContainsFunc(clause, func(l int) bool { return c.holds[c.vars+l] }) {
		return true
	}
	start := len(c.trail)
	for _, l := range clause {
		c.visit([]int{-l})
	}
	consistent := c.propagate(start)
	for _, l := range c.trail[start:] {
		c.holds[c.vars+l] = false
	}
	c.trail = c.trail[:start]
	return !consistent
}

func (c *checker) propagate(next int) bool {
	for ; next < len(c.trail); next++ {
		for _, clause := range c.containing[c.vars-c.trail[next]] {
			if !c.visit(clause) {
				return false
			}
		}
	}
	return true
}

// visit sets a clause's last open literal, and returns false if it has none.
func (c *checker) visit(clause []int) bool {
	open := 0
	for _, l := range clause {
		if !c.holds[c.vars-l] {
			if open != 0 || c.holds[c.vars+l] {
				return true
			}
			open = l
		}
	}
	if open != 0 {
		c.holds[c.vars+open] = true
		c.trail = append(c.trail, open)
	}
	return open != 0
}
