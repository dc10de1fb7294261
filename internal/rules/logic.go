package rules

import (
	"satgrid/internal/circuit"
	"satgrid/puzzle"
)

// These are the words that make a rule out of others, and their meanings. They
// are not in the table, since the grammar in grammar.go reads them.

const ownRuleSentence = "Each rule that is written out holds, where r2c3 is the number in row 2, column 3."

var (
	notWord        = &variant{word: "not", meaning: negation, says: ownRuleSentence}
	andWord        = &variant{word: "and", meaning: conjunction, says: ownRuleSentence}
	orWord         = &variant{word: "or", meaning: disjunction, says: ownRuleSentence}
	everywhereWord = &variant{
		word: "everywhere", meaning: everywhere,
		says: `A rule after "everywhere" holds wherever it can be moved, unturned, with all its cells on the board.`,
	}
)

// wrappedWord follows "everywhere" to join the board's opposite edges.
const wrappedWord = "wrapped"

func negation(b *board, l Line) puzzle.Rule {
	return b.circuits.Require(b.circuits.Not(b.holds(l.Operands[0])))
}

func conjunction(b *board, l Line) puzzle.Rule {
	var rule puzzle.Rule
	for _, operand := range l.Operands {
		addConstraints(&rule, b.meaningOf(operand))
	}
	return rule
}

func disjunction(b *board, l Line) puzzle.Rule {
	conditions := make([]circuit.Term, len(l.Operands))
	for i, operand := range l.Operands {
		conditions[i] = b.holds(operand)
	}
	return b.circuits.Require(b.circuits.Any(conditions))
}

// holds returns the condition that a line holds.
func (b *board) holds(l Line) circuit.Term { return b.circuits.Holds(b.meaningOf(l)) }

// addConstraints gives a rule the constraints of another too.
func addConstraints(rule *puzzle.Rule, more puzzle.Rule) {
	rule.Distinct = append(rule.Distinct, more.Distinct...)
	rule.Sums = append(rule.Sums, more.Sums...)
	rule.Pairs = append(rule.Pairs, more.Pairs...)
	rule.Automata = append(rule.Automata, more.Automata...)
	rule.Circuits = append(rule.Circuits, more.Circuits...)
}
