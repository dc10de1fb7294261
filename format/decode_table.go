package format

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"

	"satgrid/internal/rules"
)

// decodeTableRow reads a row by the meanings of its table's columns. The text is
// the row as written. For a bare list, the fields may be nil.
func (x *syntax) decodeTableRow(t *table, text string, fields []string, number int) *draft {
	if fields == nil {
		fields = t.separator.split(text)
	}
	for len(fields) > len(t.meanings) && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	if own, ownFields := x.ownTable(t, text, fields); own != nil {
		return x.decodeFields(own, text, ownFields, number)
	}
	return x.decodeFields(t, text, fields, number)
}

// decodeLoneLine reads a line that has a puzzle among its fields, and no table.
func (x *syntax) decodeLoneLine(text string, number int) *draft {
	s := x.separatorOf(text)
	fields := s.split(text)
	if len(fields) == 1 {
		return x.decodeCompact(fields[0], number)
	}
	return x.decodeFields(x.headlessTable(s, [][]string{fields}), text, fields, number)
}

// ownTable returns a table for just this row and its fields, if it plainly has
// other columns than t. It returns nil if that could take a solution or a scrap
// for the puzzle, or lose the rules.
func (x *syntax) ownTable(t *table, text string, fields []string) (*table, []string) {
	if x.Column != "" || x.keepsToColumns(t, fields) {
		return nil, nil
	}
	s := x.separatorOf(text)
	fields = s.split(text)
	meanings := x.guessMeanings(fields)
	i := slices.Index(meanings, puzzleMeaning)
	if i < 0 {
		return nil, nil
	}
	losesRules := t.hasRules() && !slices.Contains(meanings, regionsMeaning)
	mayBeScrap := len(fields) > 1 && len(fields[i]) < max(t.length, maxCompact)
	mayBeSolution := !isOpen(fields[i]) && t.hasColumn(solutionMeaning)
	if losesRules || mayBeScrap || mayBeSolution {
		return nil, nil
	}
	header := ""
	if t.isHeaded() {
		header = t.shown.Header
	}
	return newTable(s, meanings, header, nil), fields
}

// keepsToColumns reports whether a row is to be read by the columns of t.
func (x *syntax) keepsToColumns(t *table, fields []string) bool {
	if t.isHeaded() {
		return t.fits(fields) || t.hasRules() || x.hasOpenPuzzle(t, fields)
	}
	if !t.fits(fields) {
		return false
	}
	field := fields[t.puzzle]
	return len(field) == t.length || strings.Contains(field, "\n") || x.isPuzzleField(field)
}

// hasOpenPuzzle reports whether a row with too many or too few fields has a
// puzzle in its place all the same, and not a solution that has slipped there.
func (x *syntax) hasOpenPuzzle(t *table, fields []string) bool {
	return t.puzzle < len(fields) && x.isPuzzleField(fields[t.puzzle]) && isOpen(fields[t.puzzle])
}

// puzzleField returns what a row has in the place of the puzzle.
func (t *table) puzzleField(fields []string) string {
	switch {
	case t.span > 1 && t.fits(fields):
		return strings.Join(fields[t.puzzle:t.puzzle+t.span], ",")
	case t.puzzle < len(fields):
		return fields[t.puzzle]
	}
	return ""
}

func (x *syntax) decodeFields(t *table, text string, fields []string, number int) *draft {
	x = x.withHeaderAmong(propertiesIn(t, fields, number))
	field := t.puzzleField(fields)
	var d *draft
	switch {
	case t.fits(fields):
		d = x.decodeField(field, number)
	case !t.isBare() && !t.hasRules() && x.hasOpenPuzzle(t, fields):
		d = x.decodeField(field, number)
	case isPlaceholder(trimField(text)):
		d = x.decodeField(trimField(text), number)
	case t.isHeaded() || slices.ContainsFunc(fields, x.isPuzzleField):
		d = newDraft(number).failColumns(t, fields)
	default:
		d = newDraft(number).failf("%.40q is not a puzzle or a rule; if it is neither, start it with #",
			strings.TrimSpace(text))
	}
	d.Style.Line = true
	if t.isBare() {
		return d
	}

	d.Table = t.shown
	d.Fields = fields
	for i, value := range fields[:min(len(fields), len(t.meanings))] {
		m := t.meanings[i]
		if m == titleMeaning || m == authorMeaning {
			value = withoutFormulaGuard(value)
		}
		x.apply(d, property{meaning: m, name: t.shown.Columns[i], value: value, line: number})
	}
	x.checkLength(d, t, field)
	isPuzzleAndSolution := d.Solution != nil && len(text) == 2*classicCells+1
	if t.isHeaded() {
		x.checkOtherFields(d, t)
	} else if !isPuzzleAndSolution { // which has no room for a rule
		before, after, _ := strings.Cut(text, field)
		d.heed(t, before)
		if strings.Contains(before, "://") && rules.Mentions(before) {
			d.remark = before // the address is that of a page for a variant
		}
		d.heed(t, withoutComment(after))
	}
	d.noteEmptyGrid(t, fields)
	return d
}

// withoutFormulaGuard removes the apostrophe that keeps a spreadsheet from running text
// such as "@setter" as a formula.
func withoutFormulaGuard(field string) string {
	text, isGuarded := strings.CutPrefix(field, "'")
	if isGuarded && strings.IndexAny(text, "=+-@") == 0 {
		return text
	}
	return field
}

// noteEmptyGrid tells of a second puzzle without clues, which no header calls a solution.
func (d *draft) noteEmptyGrid(t *table, fields []string) {
	i := slices.Index(t.meanings, solutionMeaning)
	if t.isHeaded() || i < 0 || i >= len(fields) {
		return
	}
	grid := fields[i]
	if len(grid) >= minField && isBlankOrZero(grid[:1]) && countBlanks(grid) == len(grid) {
		d.notef("an empty grid beside the puzzle is taken for a solution that is not filled in")
	}
}

func (d *draft) failColumns(t *table, fields []string) *draft {
	return d.failf("the table has %d columns, but this row fills %d", len(t.meanings), len(fields))
}

// checkLength refuses a scrap that could pass for a tiny puzzle, and names the
// true cause if a 9x9 that was cut short is no puzzle of its own size.
func (x *syntax) checkLength(d *draft, t *table, field string) {
	n := len(d.cells)
	statesShape := d.boxLine || d.kind != ""
	if d.cells == nil || statesShape || n == t.length {
		return
	}
	switch {
	case n < 9:
		d.err = errorAt(d.Source.Line, "%q stands where a puzzle should be", field)
	case t.length != classicCells || n > classicCells:
		return
	case n == 9 || !x.isReadable(d):
		d.err = errorAt(d.Source.Line, "the line has %d cells, but a 9x9 puzzle has 81", n)
	}
}

// checkOtherFields looks for rules in the columns that mean nothing, and for
// another row past the last column.
func (x *syntax) checkOtherFields(d *draft, t *table) {
	for i, value := range d.Fields {
		isExtra := i >= len(t.meanings)
		switch {
		case isExtra && x.isPuzzleField(value):
			d.failColumns(t, d.Fields)
		case isExtra || t.meanings[i] == otherMeaning:
			d.heed(t, value)
		}
	}
}

// heed refuses text beside a puzzle that is much like a rule, and notes any that
// is somewhat like one. Under a header, a column may hold a comment that names cells.
func (d *draft) heed(t *table, text string) {
	part, likeness := ruleAmong(text)
	switch {
	case likeness == rules.Whole && t.isHeaded():
		d.refusef(`the rule %.40q is in a column that is not named "rules"`, part)
	case likeness >= rules.Sure && !t.isHeaded():
		d.refuseRuleBeside()
	case likeness > rules.Unlike && len(d.Rules) == 0:
		d.notef("%.40q stands beside the puzzle, but is not applied as a rule", part)
	}
}

func (d *draft) refuseRuleBeside() {
	d.refusef("a rule is on the puzzle's line: put it on a line of its own below")
}

// harmless remembers some short fields that hold no rule, each in the slot that
// its hash picks. A million rows repeat the same few, such as "medium", and the
// search for a rule takes ten times as long as the rest of a row.
var (
	harmless     [256]atomic.Pointer[string]
	harmlessSeed = maphash.MakeSeed()
)

// ruleAmong is rules.Among, made quick for the fields of a large table.
func ruleAmong(text string) (part string, likeness rules.Likeness) {
	if !rules.MayHold(text) {
		return "", rules.Unlike
	}
	slot := &harmless[maphash.String(harmlessSeed, text)%uint64(len(harmless))]
	if known := slot.Load(); known != nil && *known == text {
		return "", rules.Unlike
	}
	part, likeness = rules.Among(text)
	if likeness == rules.Unlike && len(text) <= 100 {
		slot.Store(new(strings.Clone(text)))
	}
	return part, likeness
}
