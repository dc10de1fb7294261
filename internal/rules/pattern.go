package rules

import (
	"errors"
	"fmt"
	regexpsyntax "regexp/syntax"

	"satgrid/puzzle"
)

// maxInstructions keeps each step of a pattern's automaton quick.
const maxInstructions = 2000

// parsePattern reads a regular expression, and then cells.
func parsePattern(l *Line, shape puzzle.Shape, args []string) error {
	if len(args) < 2 {
		return errUsage
	}
	if shape.MaxValue() > 9 {
		return errors.New("it reads values as digits, so they can go up to 9 only")
	}
	tree, err := regexpsyntax.Parse(l.Pattern, regexpsyntax.Perl)
	if fault, ok := errors.AsType[*regexpsyntax.Error](err); ok {
		return fmt.Errorf("%s: %s", fault.Code, Quote(fault.Expr))
	}
	if l.program, _ = regexpsyntax.Compile(tree.Simplify()); len(l.program.Inst) > maxInstructions { // Compile cannot fail
		return errTooLarge
	}
	return parseList(l, shape, args[1:])
}

// threads has a byte for each instruction of a program, 1 where a match may be.
type threads string

// pattern follows all the ways to match at once.
func pattern(b *board, l Line) puzzle.Rule {
	program := l.program
	// follow marks what an instruction leads to without reading, before the given place.
	var follow func(on []byte, pc uint32, place int)
	follow = func(on []byte, pc uint32, place int) {
		if on[pc] == 1 {
			return
		}
		on[pc] = 1
		switch inst := &program.Inst[pc]; inst.Op {
		case regexpsyntax.InstAlt, regexpsyntax.InstAltMatch:
			follow(on, inst.Out, place)
			follow(on, inst.Arg, place)
		case regexpsyntax.InstNop, regexpsyntax.InstCapture:
			follow(on, inst.Out, place)
		case regexpsyntax.InstEmptyWidth:
			if inst.MatchEmptyWidth(digitUnless(place == 0), digitUnless(place == len(l.Cells))) {
				follow(on, inst.Out, place)
			}
		}
	}
	start := make([]byte, len(program.Inst))
	follow(start, uint32(program.Start), 0)
	return machine[threads]{
		start: threads(start),
		next: func(s threads, place int, v puzzle.Value) (threads, bool) {
			b.transitions += len(s) / 8
			on, alive := make([]byte, len(s)), false
			for pc := 0; pc < len(s) && b.transitions <= maxTransitions; pc++ {
				if inst := &program.Inst[pc]; s[pc] == 1 && inst.Op >= regexpsyntax.InstRune && inst.MatchRune('0'+rune(v)) {
					follow(on, inst.Out, place+1)
					alive = true
				}
			}
			return threads(on), alive
		},
		accepts: func(s threads) bool {
			for pc := range len(s) {
				if s[pc] == 1 && program.Inst[pc].Op == regexpsyntax.InstMatch {
					return true
				}
			}
			return false
		},
	}.over(b, l.Cells)
}

// digitUnless returns a digit, or what stands for the end of the text.
func digitUnless(end bool) rune {
	if end {
		return -1
	}
	return '1'
}
