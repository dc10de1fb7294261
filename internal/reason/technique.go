package reason

import (
	"slices"

	"satgrid/internal/facts"
)

// A Technique is the usual name of a step: one of these, or the word of a rule.
type Technique string

const (
	AlreadyRemoved   Technique = "already removed"
	HiddenSingle     Technique = "hidden single"
	NakedSingle      Technique = "naked single"
	LockedCandidates Technique = "locked candidates"
	NakedPair        Technique = "naked pair"
	HiddenPair       Technique = "hidden pair"
	XWing            Technique = "x-wing"
	Skyscraper       Technique = "skyscraper"
	TwoStringKite    Technique = "two-string kite"
	FinnedXWing      Technique = "finned x-wing"
	EmptyRectangle   Technique = "empty rectangle"
	NakedTriple      Technique = "naked triple"
	HiddenTriple     Technique = "hidden triple"
	Swordfish        Technique = "swordfish"
	XYWing           Technique = "xy-wing"
	XYZWing          Technique = "xyz-wing"
	WWing            Technique = "w-wing"
	FinnedSwordfish  Technique = "finned swordfish"
	NakedQuad        Technique = "naked quad"
	HiddenQuad       Technique = "hidden quad"
	Jellyfish        Technique = "jellyfish"
	FinnedJellyfish  Technique = "finned jellyfish"
	InniesAndOuties  Technique = "innies and outies"
	XChain           Technique = "x-chain"
	XYChain          Technique = "xy-chain"
	PlainChain       Technique = "chain"
	Contradiction    Technique = "contradiction"
)

// byFamiliarity decides between reasons of one size.
var byFamiliarity = []Technique{
	AlreadyRemoved, HiddenSingle, NakedSingle, LockedCandidates,
	NakedPair, HiddenPair, XWing, Skyscraper, TwoStringKite, EmptyRectangle, FinnedXWing,
	NakedTriple, HiddenTriple, Swordfish, XYWing, XYZWing, WWing, FinnedSwordfish,
	NakedQuad, HiddenQuad, Jellyfish, FinnedJellyfish,
	InniesAndOuties, XChain, XYChain, PlainChain, Contradiction,
}

// obscurity is lower for a better known technique, and lowest for a rule's own word.
func (t Technique) obscurity() int { return slices.Index(byFamiliarity, t) }

// The names of crowds, by their size.
var (
	nakedSubsets  = map[int]Technique{2: NakedPair, 3: NakedTriple, 4: NakedQuad}
	hiddenSubsets = map[int]Technique{2: HiddenPair, 3: HiddenTriple, 4: HiddenQuad}
	plainFish     = map[int]Technique{2: XWing, 3: Swordfish, 4: Jellyfish}
	finnedFish    = map[int]Technique{2: FinnedXWing, 3: FinnedSwordfish, 4: FinnedJellyfish}
)

// Technique names a step by its shape, in the position before it.
func (s *Step) Technique(pos *facts.Position) Technique {
	if s.IsContradiction() {
		return Contradiction
	}
	switch proof := s.Proof.(type) {
	case Evident:
		return AlreadyRemoved
	case Single:
		return nameSingle(s.Grounds[0])
	case Direct:
		return nameConstraint(proof.Constraints[0])
	case Crowd:
		return nameCrowd(proof, len(s.Grounds))
	case Chain:
		return nameChain(pos, s.Grounds, proof)
	}
	return Contradiction
}

func nameSingle(choice facts.Fact) Technique {
	if choice.Kind == facts.CellFilled {
		return NakedSingle
	}
	return HiddenSingle
}

func nameConstraint(c *facts.Constraint) Technique {
	if c.Implied != nil {
		return InniesAndOuties
	}
	return Technique(c.Rule().Word)
}

func nameCrowd(crowd Crowd, size int) Technique {
	switch {
	case crowd.Kind == Naked:
		return nakedSubsets[size]
	case crowd.Kind == Hidden:
		return hiddenSubsets[size]
	case len(crowd.Fins) == 0:
		return plainFish[size]
	}
	return finnedFish[size]
}

func nameChain(pos *facts.Position, because []facts.Fact, chain Chain) Technique {
	isOneRule := len(because) == 1 && because[0].Kind == facts.RuleHolds
	used := Constraints(chain)
	switch {
	case isOneRule:
		return Technique(pos.Board.Rules[because[0].Index].Word)
	case len(chain.Cases) > 0:
		return Contradiction
	case len(chain.Links) == 2 && len(used) == 1:
		return nameConstraint(used[0])
	case len(used) > 0:
		return nameByLength(chain)
	}
	// A rule or a house's total may stand in for the choices of the cells that it fills.
	standsIn := func(f facts.Fact) bool { return !f.IsChoice() }
	if slices.ContainsFunc(because, standsIn) {
		because = factsOf(pos, chain)
	}
	return nameChainOfChoices(pos, because, chain)
}

func nameChainOfChoices(pos *facts.Position, because []facts.Fact, chain Chain) Technique {
	if name, ok := namePattern(pos, because); ok {
		return name
	}
	switch {
	case !isLinear(pos, chain):
		return Contradiction
	case haveOneValue(because):
		return XChain
	case facts.Count(because, facts.CellFilled) == len(because) && haveTwoOptions(pos, because):
		return XYChain
	}
	return PlainChain
}

// nameByLength names a proof through rules, which seldom runs in one line.
func nameByLength(chain Chain) Technique {
	const mostLinks = 8
	if len(chain.Links) <= mostLinks {
		return PlainChain
	}
	return Contradiction
}

// largestPattern is the size of the wings.
const largestPattern = 3

// namePattern knows the short chains of choices that have names of their own.
func namePattern(pos *facts.Position, because []facts.Fact) (Technique, bool) {
	cells := cellsOfFacts(because)
	switch {
	case len(because) == 1 && len(pos.Options(because[0])) == 1:
		return nameSingle(because[0]), true
	case len(because) == 1:
		return LockedCandidates, true
	case len(because) == 2 && haveOneValue(because):
		return nameTwoHouses(pos, because), true
	case len(because) == 3 && len(cells) == 3:
		return nameThreeCells(pos, cells)
	case len(because) == 3 && len(cells) == 2:
		first, second := pos.Candidates[cells[0]], pos.Candidates[cells[1]]
		return WWing, first == second && first.Len() == 2
	}
	return "", false
}

func nameTwoHouses(pos *facts.Position, because []facts.Fact) Technique {
	forms := map[facts.Form]int{}
	for _, f := range because {
		forms[pos.Board.Groups[f.Index].Form]++
	}
	lines := forms[facts.Row] + forms[facts.Column]
	switch {
	case forms[facts.Row] == 1 && forms[facts.Column] == 1:
		return TwoStringKite
	case lines == 2 && haveTwoOptions(pos, because):
		return Skyscraper
	case lines == 1 && forms[facts.Box] == 1:
		return EmptyRectangle
	}
	return XChain
}

// nameThreeCells knows the wings, whose cells have three digits between them.
func nameThreeCells(pos *facts.Position, cells []facts.Cell) (Technique, bool) {
	a, b, c := pos.Candidates[cells[0]], pos.Candidates[cells[1]], pos.Candidates[cells[2]]
	if a.Union(b).Union(c).Len() != 3 || a == b || a == c || b == c {
		return "", false
	}
	switch a.Len() + b.Len() + c.Len() {
	case 2 + 2 + 2:
		return XYWing, true
	case 2 + 2 + 3:
		return XYZWing, true
	}
	return "", false
}

// haveOneValue reports whether some facts are all about one value in houses.
func haveOneValue(list []facts.Fact) bool {
	return !slices.ContainsFunc(list, func(f facts.Fact) bool {
		return f.Kind != facts.HouseHas || f.Value != list[0].Value
	})
}

func haveTwoOptions(pos *facts.Position, choices []facts.Fact) bool {
	return !slices.ContainsFunc(choices, func(f facts.Fact) bool { return len(pos.Options(f)) != 2 })
}

// isLinear reports whether each link of a chain of choices needs only the link
// before it and the assumption.
func isLinear(pos *facts.Position, chain Chain) bool {
	assumed := chain.Links[0].Candidate()
	for i := 1; i < len(chain.Links); i++ {
		link := chain.Links[i]
		previous := chain.Links[i-1].Candidate()
		for _, option := range pos.Options(link.Choice) {
			isPlaced := link.Kind == Placed && option == link.Candidate()
			isExcluded := excludes(pos.Board, previous, option) || excludes(pos.Board, assumed, option)
			if !isPlaced && !isExcluded {
				return false
			}
		}
	}
	return true
}

// excludes reports whether it goes without saying that two candidates are not both true.
func excludes(b *facts.Board, x, y facts.Candidate) bool {
	if x.Cell == y.Cell {
		return x.Value != y.Value
	}
	return x.Value == y.Value && b.Sees(x.Cell, y.Cell)
}
