package picture

import "satgrid/internal/rules"

// A kind is the lines of one variant, which one sentence explains. Each pattern
// is a kind of its own, and the cages of a KenKen are one kind.
type kind struct {
	kindKey
	lines []rules.Line
	tag   string // the label that is drawn on each of the lines
	fault bool   // whether one of the lines is a fault
}

// A kindKey is what the lines of a kind have in common.
type kindKey struct{ word, pattern string }

func (r rule) kindKey() kindKey {
	if r.Look.Figure == rules.Target {
		return kindKey{word: kenKen}
	}
	return kindKey{word: r.Word, pattern: r.Pattern}
}

// sortIntoKinds fills in d.kinds, and tags the rules that look like others.
func (d *drawing) sortIntoKinds() {
	index := map[kindKey]int{}
	for _, r := range d.rules {
		i, seen := index[r.kindKey()]
		if !seen {
			i = len(d.kinds)
			index[r.kindKey()] = i
			d.kinds = append(d.kinds, kind{kindKey: r.kindKey()})
		}
		d.kinds[i].lines = append(d.kinds[i].lines, r.Line)
		if r.fault {
			d.kinds[i].fault = true
		}
	}
	tagKinds(d.kinds)
	for i, r := range d.rules {
		d.rules[i].tag = d.kinds[index[r.kindKey()]].tag
	}
}

// tagKinds gives a kind its variant's own mark, if there is one. Lines that share
// a figure with another kind get a letter.
func tagKinds(kinds []kind) {
	kindsWith := map[rules.Figure]int{}
	for _, k := range kinds {
		kindsWith[k.look().Figure]++
	}
	lettersUsed := 0
	for i, k := range kinds {
		figure := k.look().Figure
		shared := kindsWith[figure] > 1
		switch {
		case figure == rules.Sight && !shared:
			// The legend names the only kind of clue that is outside the grid.
		case figure == rules.Target:
			// Each cage shows its own operation.
		case k.first().Mark() != "":
			kinds[i].tag = k.first().Mark()
		case figure == rules.Thermo:
			// A thermometer without a mark is the usual one.
		case isLine(figure) && shared:
			kinds[i].tag = letters(lettersUsed)
			lettersUsed++
		}
	}
}

// letters returns A to Z for 0 to 25, and goes on with AA, as a spreadsheet does.
func letters(n int) string {
	const alphabet = 26
	last := string(rune('A' + n%alphabet))
	if n < alphabet {
		return last
	}
	return letters(n/alphabet-1) + last
}

// isLine reports whether a figure is a broad line through cells.
func isLine(f rules.Figure) bool {
	switch f {
	case rules.Thermo, rules.Path, rules.RingEnds, rules.DiamondEnds:
		return true
	}
	return false
}

// first returns a line that stands for them all.
func (k kind) first() rules.Line { return k.lines[0] }

func (k kind) look() rules.Look { return k.first().Look }

// isColoured reports whether a reader can find the kind in the grid by its colour.
func (k kind) isColoured() bool { return isLine(k.look().Figure) || k.look().Figure == rules.Tint }

// isFamiliar reports whether people know the rule by its figure alone.
func (k kind) isFamiliar() bool {
	switch k.look().Figure {
	case rules.Named, rules.Windows, rules.Ring, rules.Path, rules.RingEnds, rules.DiamondEnds,
		rules.Lists, rules.Options, rules.Sight:
		return false
	}
	return k.tag == ""
}

// name returns the variant's word and any tag, as in "renban (A)".
func (k kind) name() string {
	if k.tag == "" || k.tag == k.word {
		return k.word
	}
	return k.word + " (" + k.tag + ")"
}
