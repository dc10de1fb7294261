package links

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A reading is an f-puzzles puzzle that is being imported.
type reading struct {
	Imported
	doc     document
	lenient bool // a rule that is not supported is left out

	// These come from the grid.
	fill      []scalar // what each cell holds, given or not
	regionMap []int
	cellRules map[string][]puzzle.Cell // the cells that say they are odd, a minimum and so on, by that key
	shaded    bool                     // the setter has coloured some cell

	isFree bool   // a setting lets rows and columns have repeats
	jigsaw string // the jigsaw line, if the regions need one

	// pictured has the cells of the rules that editors add drawings for.
	pictured map[puzzle.Cell]bool
}

// isFPuzzles reports whether the grid of a JSON object has objects for cells,
// and they are not the mere holders of a digit that other programs write.
func isFPuzzles(object string) bool {
	if !strings.Contains(object, `"grid"`) {
		return false
	}
	var doc struct {
		Size json.RawMessage
		Grid [][]document
	}
	if err := json.Unmarshal([]byte(object), &doc); err != nil {
		return false
	}
	cells := slices.Concat(doc.Grid...)
	someCellHas := func(key string) bool {
		return slices.ContainsFunc(cells, func(cell document) bool { return cell[key] != nil })
	}
	hasObjects := slices.ContainsFunc(cells, func(cell document) bool { return cell != nil })
	switch {
	case !hasObjects:
		return false
	case someCellHas("val") || someCellHas("digit"):
		return false
	case doc.Size != nil || someCellHas("given") || someCellHas("region"):
		return true
	}
	return !someCellHas("value")
}

func importFPuzzles(doc document, lenient bool) (Imported, error) {
	r := reading{doc: doc, lenient: lenient, cellRules: map[string][]puzzle.Cell{}, pictured: map[puzzle.Cell]bool{}}
	r.Fog = fogIn(doc).String() // before the list "negative" is taken apart
	if err := r.readGridAndRules(); err != nil {
		return Imported{}, fmt.Errorf("f-puzzles: %w", err)
	}
	if err := r.refuseUnknownKeys(); err != nil {
		return Imported{}, err
	}
	r.noteDrawings(r.strayDrawings())
	r.Title = textOf(doc["title"])
	r.Author = textOf(doc["author"])
	if !isEmpty(doc["successMessage"]) {
		r.skip(skippedMessages)
	}
	r.Solution = readSolution(doc["solution"], r.Shape)
	r.readFill(r.fill)
	r.Prose = r.unreadProse(textOf(doc["ruleset"]))
	return r.Imported, nil
}

func (r *reading) readGridAndRules() error {
	if err := r.readGrid(); err != nil {
		return err
	}
	// Settings and negative constraints become keys, to be read with the rest.
	if err := r.readSettings(); err != nil {
		return err
	}
	if err := r.spreadNegatives(); err != nil {
		return err
	}
	if err := r.settleShape(); err != nil {
		return err
	}
	return r.readRules()
}

// spreadNegatives turns each name in the list "negative" into a key of its own,
// such as "negative xv", to be read or refused like any other.
func (r *reading) spreadNegatives() error {
	var names []string
	if err := decodeIfAny(r.doc["negative"], &names); err != nil {
		return fmt.Errorf("negative: %w", err)
	}
	delete(r.doc, "negative")
	for _, name := range names {
		if name != foglight { // Fog only hides cells.
			r.doc[negativePrefix+name] = jsonOf(true)
		}
	}
	return nil
}

// readRules adds a rule line for each rule.
func (r *reading) readRules() error {
	for _, v := range table {
		for _, k := range v.keys {
			found, err := r.readKey(k)
			if err != nil {
				err = fmt.Errorf("%s: %w", k.name, err)
				if !r.lenient {
					return err
				}
				r.leaveOut(err)
				continue
			}
			for _, args := range found {
				r.addRule(v.word, args)
			}
			if cells := r.cellRules[k.name]; cells != nil {
				r.addRule(v.word, spaced(cells))
			}
		}
	}
	return nil
}

// readKey returns the arguments of each rule line that a key holds.
func (r *reading) readKey(k key) ([]string, error) {
	raw := r.doc[k.name]
	if k.read == nil || isEmpty(raw) {
		return nil, nil
	}
	if k.draw != nil {
		r.markPictured(raw)
	}
	return k.read(r, raw)
}

func (r *reading) addRule(word, args string) {
	r.Rules = append(r.Rules, strings.TrimSpace(word+" "+args))
}

// keysWithoutRules are the keys that are known, and that hold no rule of the table.
var keysWithoutRules = strings.Fields(`size title author ruleset solution metadata successMessage
	line text circle rectangle cage fogofwar foglight triggereffect
	disabledlogic truecandidatesoptions highlightConflicts`)

func isKnownKey(name string) bool {
	for _, v := range table {
		for _, k := range v.keys {
			if k.name == name {
				return true
			}
		}
	}
	return slices.Contains(keysWithoutRules, name)
}

// refuseUnknownKeys takes any unknown key that holds something for a rule.
func (r *reading) refuseUnknownKeys() error {
	var unknown []string
	for name, raw := range r.doc {
		if !isKnownKey(name) && !isEmpty(raw) {
			unknown = append(unknown, name)
		}
	}
	slices.Sort(unknown)
	if r.lenient {
		for _, name := range unknown {
			r.leaveOut(fmt.Errorf("the f-puzzles rule %s is not supported", rules.Quote(name)))
		}
		return nil
	}

	const mostNamed = 10
	var names []string
	for _, name := range unknown[:min(len(unknown), mostNamed)] {
		names = append(names, rules.Quote(name))
	}
	switch len(names) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("the f-puzzles rule %s is not supported", names[0])
	}
	return fmt.Errorf("the f-puzzles rules %s are not supported", strings.Join(names, ", "))
}

// readSolution reads a list of values or a string of them. It returns nil for
// anything else, as links often keep a blank or a stale one.
func readSolution(raw json.RawMessage, shape puzzle.Shape) puzzle.Grid {
	var values []scalar
	if err := json.Unmarshal(raw, &values); err != nil {
		values = splitValues(textOf(raw))
	}
	if len(values) != shape.Cells() {
		return nil
	}
	solution := gridOf(shape, values)
	hasValues := slices.ContainsFunc(solution, func(v puzzle.Value) bool { return v != puzzle.Blank })
	if !hasValues {
		return nil
	}
	return solution
}

// splitValues splits text at its commas, or into characters if it has none.
func splitValues(text string) []scalar {
	separator := ""
	if strings.Contains(text, ",") {
		separator = ","
	}
	var values []scalar
	for value := range strings.SplitSeq(text, separator) {
		values = append(values, scalar(strings.TrimSpace(value)))
	}
	return values
}
