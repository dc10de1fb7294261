package links

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
)

const (
	regionsType = 1
	scriptType  = 1000
)

// A makerType is a kind of constraint in Sudoku Maker.
type makerType struct {
	name string
	read func(*maker, constraint) // nil if it has no bearing on the solution
}

var makerTypes = map[int]makerType{
	0:           {"givens", nil},
	regionsType: {"regions", fields((*maker).readRegions)},
	10:          {"diagonal", wordOnly("diagonal down")},
	11:          {"diagonal", wordOnly("diagonal up")},
	12:          {"antiking", wordOnly("antiking")},
	13:          {"antiknight", wordOnly("antiknight")},
	14:          {"disjoint groups", (*maker).readDisjoint},
	15:          {"nonconsecutive", (*maker).readNonconsecutive},
	16:          {"global entropy", fields((*maker).readBlockGroups)},
	100:         {"even", onCells("even")},
	101:         {"odd", onCells("odd")},
	102:         {"maximum", onCells("maximum")},
	103:         {"minimum", onCells("minimum")},
	200:         {"difference dots", onEdges(byDifference)},
	201:         {"ratio dots", onEdges(byRatio)},
	202:         {"XV", onEdges(bySum)},
	300:         {"thermometers", fields((*maker).readThermometers)},
	301:         {"killer cages", fields((*maker).readCages)},
	302:         {"clones", fields((*maker).readClones)},
	303:         {"quadruples", fields((*maker).readQuadruples)},
	304:         {"look-and-say cages", fields((*maker).readLookAndSay)},
	305:         {"extra region", onCells("distinct")},
	400:         {"renban lines", fields((*maker).readRenbans)},
	401:         {"whisper lines", fields((*maker).readWhispers)},
	402:         {"palindromes", onLines("palindrome", 2)},
	403:         {"between lines", onLines("between", 3)},
	404:         {"region sum lines", fields((*maker).readRegionSums)},
	405:         {"sequence lines", fields((*maker).readSequences)},
	406:         {"entropy lines", fields((*maker).readGroupLines)},
	407:         {"lockout lines", onLines("lockout", 2)},
	408:         {"arrows", fields((*maker).readArrows)},
	409:         {"double arrows", onLines("doublearrow", 3)},
	500:         {"little killers", fromOutside("sum")},
	501:         {"sandwich sums", fromOutside("sandwich")},
	502:         {"X-sums", fromOutside("xsum")},
	503:         {"skyscrapers", fromOutside("skyscraper")},
	504:         {"numbered rooms", fromOutside("room")},
	600:         {"row indexers", onCells("index row")},
	601:         {"column indexers", onCells("index column")},
	2000:        {"cosmetic lines", cosmetic("line", "lines")},
	2001:        {"cosmetic cages", cosmetic("cage", "cages")},
	2002:        {"cosmetic symbols", cosmetic("symbol", "symbols")},
	2003:        {"rows and columns", fields((*maker).readHouses)},
	4000:        {"fog", nil},
	4001:        {"fog triggers", nil},
}

// A constraint has more fields in raw, which depend on its type.
type constraint struct {
	constraintHead
	raw json.RawMessage
}

type constraintHead struct {
	Type                    *int
	Name                    scalar
	Disabled, SolverIgnored bool
	Definition              struct{ Name scalar } // of a script
}

func (c constraint) description() string {
	text := fmt.Sprintf("the constraint of type %d", *c.Type)
	if *c.Type == scriptType {
		text = "the script"
	}
	if name := cmp.Or(string(c.Name), string(c.Definition.Name), makerTypes[*c.Type].name); name != "" {
		text += " " + rules.Quote(name)
	}
	return text
}

// fields returns the reader of a constraint that has the fields of T.
func fields[T any](read func(*maker, T)) func(*maker, constraint) {
	return func(m *maker, c constraint) {
		var found T
		if m.refuse(decode(c.raw, &found)); m.err == nil {
			read(m, found)
		}
	}
}

func wordOnly(word string) func(*maker, constraint) {
	return func(m *maker, _ constraint) { m.addLine(word) }
}

func onCells(word string) func(*maker, constraint) {
	return fields(func(m *maker, c struct{ Cells []listedNumber }) {
		m.add(word, geometry.WithoutRepeats(m.cells(c.Cells)))
	})
}

func cosmetic(kind, field string) func(*maker, constraint) {
	return fields(func(m *maker, c document) {
		if !empty().Match(c[field]) && !slices.Contains(m.drawings, kind) {
			m.drawings = append(m.drawings, kind)
		}
	})
}
