package rules

import (
	"errors"
	"fmt"
	regexpsyntax "regexp/syntax"

	"satgrid/puzzle"
)

// This file has the syntax and the meaning of "pattern". Package regexp/syntax
// compiles the expression to a program, and a machine runs all the threads of
// that program at once, one digit at a time.

// maxInstructions keeps each step of a pattern's automaton quick.
const maxInstructions = 2000

// parsePatternAndCells reads a regular expression, and then cells.
func parsePatternAndCells(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) < 2 {
		return errUsage
	}
	if shape.Digit(shape.MaxValue()) > 9 {
		return errors.New("it reads values as digits, so they can go up to 9 only")
	}
	program, err := compilePattern(l.Pattern)
	if err != nil {
		return err
	}
	l.program = program
	return parseCellList(l, shape, args[1:])
}

func compilePattern(expr string) (*regexpsyntax.Prog, error) {
	tree, err := regexpsyntax.Parse(expr, regexpsyntax.Perl)
	if fault, ok := errors.AsType[*regexpsyntax.Error](err); ok {
		return nil, fmt.Errorf("%s: %s", fault.Code, Quote(fault.Expr))
	}
	if err != nil {
		return nil, err
	}
	program, err := regexpsyntax.Compile(tree.Simplify())
	if err != nil {
		return nil, err
	}
	if len(program.Inst) > maxInstructions {
		return nil, errTooLarge
	}
	return program, nil
}

func pattern(b *board, l Line) puzzle.Rule {
	m := matcher{board: b, program: l.program, cells: len(l.Cells)}
	return machine[threads]{start: m.start(), next: m.next, accepts: m.accepts}.rule(b, l.Cells)
}

// A threads is the state of a pattern. It has a byte for each instruction of the
// program, which is active if a thread has reached it. It is a string so that it
// can be the key of a map.
type threads string

const active = 1

// A matcher runs a program on the digits of so many cells.
type matcher struct {
	board   *board
	program *regexpsyntax.Prog
	cells   int
}

func (m matcher) start() threads {
	reached := make([]byte, len(m.program.Inst))
	m.follow(reached, uint32(m.program.Start), 0)
	return threads(reached)
}

// next moves on every thread that can read the digit v, and drops the others.
func (m matcher) next(s threads, place int, v puzzle.Value) (threads, bool) {
	// A step through a long program is the work of many plain transitions.
	const instructionsPerTransition = 8
	m.board.transitions += len(s) / instructionsPerTransition
	if m.board.transitions > maxTransitions {
		return "", false // The board refuses the line.
	}

	digit := '0' + rune(m.board.digit(v))
	reached := make([]byte, len(s))
	alive := false
	for pc := range len(s) {
		inst := &m.program.Inst[pc]
		if s[pc] == active && readsRune(inst.Op) && inst.MatchRune(digit) {
			m.follow(reached, inst.Out, place+1)
			alive = true
		}
	}
	return threads(reached), alive
}

func readsRune(op regexpsyntax.InstOp) bool {
	switch op {
	case regexpsyntax.InstRune, regexpsyntax.InstRune1, regexpsyntax.InstRuneAny, regexpsyntax.InstRuneAnyNotNL:
		return true
	}
	return false
}

func (m matcher) accepts(s threads) bool {
	for pc := range len(s) {
		if s[pc] == active && m.program.Inst[pc].Op == regexpsyntax.InstMatch {
			return true
		}
	}
	return false
}

// follow marks the instruction pc as reached, with all that it leads to without
// reading a digit. The thread stands before the cell at the given place.
func (m matcher) follow(reached []byte, pc uint32, place int) {
	if reached[pc] == active {
		return
	}
	reached[pc] = active
	inst := &m.program.Inst[pc]
	switch inst.Op {
	case regexpsyntax.InstAlt, regexpsyntax.InstAltMatch:
		m.follow(reached, inst.Out, place)
		m.follow(reached, inst.Arg, place)
	case regexpsyntax.InstNop, regexpsyntax.InstCapture:
		m.follow(reached, inst.Out, place)
	case regexpsyntax.InstEmptyWidth:
		if inst.MatchEmptyWidth(m.runeAt(place-1), m.runeAt(place)) {
			m.follow(reached, inst.Out, place)
		}
	}
}

// runeAt returns what an assertion such as ^ or \b sees at a place. All digits
// are alike to those, so any one will do.
func (m matcher) runeAt(place int) rune {
	const endOfText = -1 // as package regexp/syntax defines it
	if place < 0 || place >= m.cells {
		return endOfText
	}
	return '1'
}
