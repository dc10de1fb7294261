package facts

import (
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A Rule is a rule of the puzzle that says more than the groups do.
type Rule struct {
	Name string // such as "cage 21 at r1c1"
	Line string // the rule line, or else the name
	Word string // what players call its kind, such as "cage"
	Says string // what its kind of rule means, in a sentence; it may be empty
	// Parsed is the line taken apart. It is the zero Line if the rule is known only by its text.
	Parsed rules.Line
	// IsBasic is true of a magic square's lines, which come with the shape.
	IsBasic bool

	Fills       []Cell // the cells that it says are filled
	Constraints []*Constraint
}

// addRule makes one constraint of all that a rule says about the cells that it
// fills, so that a thermometer or a cage is one link of a chain. Whatever only
// forbids stays in pieces, as only a few of those bear on any one step.
func (b *Board) addRule(source puzzle.Rule, isBasic bool) {
	rule := b.describe(source, isBasic)
	because := []Fact{OfRule(len(b.Rules))}
	add := func(demands puzzle.Rule, fills bool) {
		rule.Constraints = append(rule.Constraints, b.newConstraint(demands, because, fills))
	}

	whole := source
	whole.Distinct = nil
	pieces := piecesOf(whole)
	named := b.indexes(cellsOf(whole))
	isLarge := func(piece puzzle.Rule) bool { return b.isMuchOfBoard(b.indexes(cellsOf(piece))) }
	coversBoard := b.isMuchOfBoard(named) && !slices.ContainsFunc(pieces, isLarge)
	if !coversBoard {
		rule.Fills = named
	}

	var differences []puzzle.Rule
	for _, distinct := range source.Distinct {
		cells := b.indexes(distinct)
		switch {
		case len(cells) < 2 || b.CommonGroup(cells) != nil:
			// It goes without saying.
		case isSubset(cells, rule.Fills):
			whole.Distinct = append(whole.Distinct, distinct)
		default:
			differences = append(differences, b.differences(distinct)...)
		}
	}

	if coversBoard {
		for _, piece := range pieces {
			add(piece, false)
		}
	} else if len(pieces) > 0 {
		add(whole, true)
	}
	for _, piece := range differences {
		add(piece, false)
	}
	if len(rule.Constraints) > 0 {
		b.Rules = append(b.Rules, rule)
	}
}

// isMuchOfBoard reports whether some cells are more than half of the board, and more than a house.
func (b *Board) isMuchOfBoard(cells []Cell) bool {
	return len(cells) > max(b.Shape.Cells()/2, b.Values.Len())
}

// describe returns a rule with its names, but no constraints yet.
func (b *Board) describe(source puzzle.Rule, isBasic bool) Rule {
	rule := Rule{Name: source.Name, Line: source.Name, IsBasic: isBasic}
	if isBasic {
		rule.Word = "sum"
		return rule
	}
	rule.Word, _, _ = strings.Cut(source.Name, " ")
	if source.Line == "" {
		return rule
	}
	rule.Line = source.Line
	if lines, err := rules.Parse(b.Shape, []string{source.Line}); err == nil {
		rule.Word = playersWord(lines[0])
		if !lines[0].IsOwn() {
			rule.Says = rules.Says(b.Shape, lines)
		}
		if rule.Says != "" {
			rule.Parsed = lines[0]
		}
	}
	return rule
}

// playersWord returns the word of a line, unless that would mislead a player.
func playersWord(l rules.Line) string {
	// With a number, a dot may be drawn as a KenKen's cage. These words are true of both.
	hasNumber := l.Number != ""
	switch {
	case l.Word == "white" && hasNumber:
		return "difference"
	case l.Word == "black" && hasNumber:
		return "ratio"
	case l.Word == "less" || l.Word == "greater":
		return "inequality"
	case l.Word == "skyscraper":
		return "skyscraper clue" // a skyscraper is also a technique
	}
	return l.Word
}

// differences returns a rule for each two of some cells that no group keeps apart.
func (b *Board) differences(cells []puzzle.Cell) []puzzle.Rule {
	var pairs []puzzle.Rule
	for _, pair := range geometry.AllPairs(cells) {
		if b.CommonGroup(b.indexes(pair[:])) == nil {
			pairs = append(pairs, puzzle.Rule{Distinct: []puzzle.Distinct{pair[:]}})
		}
	}
	return pairs
}

func isSubset(cells, of []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool { return !slices.Contains(of, c) })
}
