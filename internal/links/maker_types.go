package links

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
)

// These are the types of constraint that the import itself must tell from the rest.
const (
	regionsType        = 1
	scriptType         = 1000
	rowsAndColumnsType = 2003
)

// A makerType is a kind of constraint in Sudoku Maker.
type makerType struct {
	name string           // for messages
	read constraintReader // nil if there is nothing to read
	// essential says that other rules depend on it, so that it is never left out.
	essential bool
	// isFog says that it is only for players, so that it is read even if the solver ignores it.
	isFog bool
}

// A constraintReader adds the rule lines of a constraint, or refuses the puzzle.
type constraintReader func(m *maker, c constraint)

// makerTypes has the types that are supported, by Sudoku Maker's numbers.
var makerTypes = map[int]makerType{
	0:           {name: "givens"},
	regionsType: {name: "regions", read: withFields((*maker).readRegions)},
	10:          {name: "diagonal", read: onDiagonal("diagonal down")},
	11:          {name: "diagonal", read: onDiagonal("diagonal up")},
	12:          {name: "antiking", read: wordOnly("antiking")},
	13:          {name: "antiknight", read: wordOnly("antiknight")},
	14:          {name: "disjoint groups", read: (*maker).readDisjoint},
	15:          {name: "nonconsecutive", read: (*maker).readNonconsecutive},
	16:          {name: "global entropy", read: withFields((*maker).readBlockGroups)},
	100:         {name: "even", read: onCells("even")},
	101:         {name: "odd", read: onCells("odd")},
	102:         {name: "maximum", read: onCells("maximum")},
	103:         {name: "minimum", read: onCells("minimum")},
	200:         {name: "difference dots", read: onEdges(byDifference), essential: true},
	201:         {name: "ratio dots", read: onEdges(byRatio), essential: true},
	202:         {name: "XV", read: onEdges(bySum), essential: true},
	300:         {name: "thermometers", read: withFields((*maker).readThermometers)},
	301:         {name: "killer cages", read: withFields((*maker).readCages)},
	302:         {name: "clones", read: withFields((*maker).readClones)},
	303:         {name: "quadruples", read: withFields((*maker).readQuadruples)},
	304:         {name: "look-and-say cages", read: withFields((*maker).readLookAndSay)},
	305:         {name: "extra region", read: onCells("distinct")},
	306:         {name: "counting circles", read: onCells("circles")},
	400:         {name: "renban lines", read: withFields((*maker).readRenbans)},
	401:         {name: "whisper lines", read: withFields((*maker).readWhispers)},
	402:         {name: "palindromes", read: onLines("palindrome", 2)},
	403:         {name: "between lines", read: onLines("between", 3)},
	404:         {name: "region sum lines", read: withFields((*maker).readRegionSums)},
	405:         {name: "sequence lines", read: withFields((*maker).readSequences)},
	406:         {name: "entropy lines", read: withFields((*maker).readGroupLines)},
	407:         {name: "lockout lines", read: onLines("lockout", 2)},
	408:         {name: "arrows", read: withFields((*maker).readArrows)},
	409:         {name: "double arrows", read: onLines("doublearrow", 3)},
	500:         {name: "little killers", read: fromOutside("sum", alongDiagonal)},
	501:         {name: "sandwich sums", read: fromOutside("sandwich", alongRowOrColumn)},
	502:         {name: "X-sums", read: fromOutside("xsum", alongEither)},
	503:         {name: "skyscrapers", read: fromOutside("skyscraper", alongRowOrColumn)},
	504:         {name: "numbered rooms", read: fromOutside("room", alongRowOrColumn)},
	600:         {name: "row indexers", read: onCells("index row")},
	601:         {name: "column indexers", read: onCells("index column")},
	2000:        {name: "cosmetic lines", read: cosmetic("line", "lines")},
	2001:        {name: "cosmetic cages", read: cosmetic("cage", "cages")},
	2002:        {name: "cosmetic symbols", read: cosmetic("symbol", "symbols")},
	2003:        {name: "rows and columns", read: withFields((*maker).readRowsAndColumns)},
	4000:        {name: "fog", read: (*maker).readFog, isFog: true},
	4001:        {name: "fog triggers", read: (*maker).readFogTriggers, isFog: true},
}

// A constraint has the fields that all types share. The others are in raw.
type constraint struct {
	Type          *int // never nil once it is decoded
	Name          scalar
	Disabled      bool
	SolverIgnored bool
	Definition    struct{ Name scalar } // of a script

	raw json.RawMessage
}

func decodeConstraint(raw json.RawMessage) (constraint, error) {
	c := constraint{raw: raw}
	if err := decode(raw, &c); err != nil {
		return constraint{}, err
	}
	if c.Type == nil {
		return constraint{}, errors.New(`one has no "type"`)
	}
	return c, nil
}

// description names a constraint in a message.
func (c constraint) description() string {
	text := fmt.Sprintf("the constraint of type %d", *c.Type)
	if *c.Type == scriptType {
		text = "the script"
	}
	name := cmp.Or(string(c.Name), string(c.Definition.Name), makerTypes[*c.Type].name)
	if name == "" {
		return text
	}
	return text + " " + rules.Quote(name)
}

// withFields returns a reader that decodes a constraint into a T, and gives that to read.
func withFields[T any](read func(m *maker, fields T)) constraintReader {
	return func(m *maker, c constraint) {
		var fields T
		if err := decode(c.raw, &fields); err != nil {
			m.refuse(err)
			return
		}
		read(m, fields)
	}
}

// wordOnly returns the reader of a constraint whose rule line is just a word.
func wordOnly(word string) constraintReader {
	return func(m *maker, _ constraint) { m.addLine(word) }
}

// onDiagonal is wordOnly for a diagonal, which only a square has.
func onDiagonal(word string) constraintReader {
	return func(m *maker, _ constraint) {
		if m.Shape.Cols() != m.Shape.Size {
			m.refuse(errors.New("it is supported only on a square grid"))
			return
		}
		m.addLine(word)
	}
}

// onCells returns the reader of a constraint whose rule line is a word and its cells.
func onCells(word string) constraintReader {
	return withFields(func(m *maker, c struct{ Cells []number }) {
		m.add(word, geometry.WithoutRepeats(m.cells(c.Cells)))
	})
}

// cosmetic returns the reader of a kind of drawing, which is noted if the named field has any.
func cosmetic(kind, field string) constraintReader {
	return withFields(func(m *maker, c document) {
		if !isEmpty(c[field]) && !slices.Contains(m.drawings, kind) {
			m.drawings = append(m.drawings, kind)
		}
	})
}
