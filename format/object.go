package format

import (
	"cmp"
	"slices"
	"strings"

	"satgrid/internal/links"
	"satgrid/puzzle"
)

// member returns the value under a key in any letter case, or nil.
func (n *node) member(key string) *node {
	if i := slices.IndexFunc(n.items, func(item *node) bool { return strings.EqualFold(item.name(), key) }); i >= 0 {
		return n.items[i]
	}
	return nil
}

// isResult reports whether n is a line of this program's JSON about a puzzle
// that it does not repeat.
func (n *node) isResult() bool {
	return n.member("status") != nil && n.member("source") != nil && n.member("puzzle") == nil
}

// isAnswer reports whether n is an answer, by its key or as a message of a chat.
func (n *node) isAnswer() bool {
	role := n.member("role")
	return meaningOf(n.name()) == solutionMeaning || role != nil && role.text == "assistant"
}

// holdsCells reports whether there is a grid in n, other than an answer.
func (x syntax) holdsCells(n *node) bool {
	switch row := n.asRow(); {
	case row != nil:
		return x.strangers(row.cells) < len(row.cells)
	case n.kind > stringNode:
		return slices.ContainsFunc(n.items, func(item *node) bool { return !item.isAnswer() && x.holdsCells(item) })
	case n.kind == wordNode || len(n.text) < 4:
		return false
	}
	return slices.ContainsFunc(linesOf(n.text, n.line), func(l *line) bool {
		l.setText(l.raw)
		x.lex(l)
		return l.kind == rowLine && len(l.cells) >= 4 && (len(n.text) >= 9 || n.key == "") || l.kind == puzzleLine || l.kind == codeLine || l.kind == listLine
	})
}

// puzzleMember returns the member that holds the puzzle: the first of the usual
// keys with cells, or else the only other one. An object of nothing but
// solutions has those for puzzles.
func (x syntax) puzzleMember(n *node) (*node, error) {
	if n.isResult() {
		return cmp.Or(n.member("solution"), n.member("solutions")), nil
	}
	for _, key := range puzzleKeys {
		if member := n.member(key); member != nil && (x.holdsCells(member) || key == "link" && links.IsLink(member.text)) {
			if i := slices.Index(n.items, member); (&node{items: n.items[i+1:]}).member(key) != nil {
				return nil, errorAt(n.line, "the key %q comes twice", key)
			}
			return member, nil
		}
	}
	var others, answers []*node
	asks := false
	for _, member := range n.items {
		key := keyOf(member.name())
		asks = asks || slices.Contains([]string{"puzzle", "quiz", "question", "input", "prompt", "messages"}, key)
		if m := meaningOf(key); m == otherMeaning && x.holdsCells(member) {
			others = append(others, member)
		} else if m == solutionMeaning && key != "ideal" && x.holdsCells(member) {
			answers = append(answers, member)
		}
	}
	if others == nil && !asks {
		others = answers
	}
	switch len(others) {
	case 0:
		if spoilt := n.member("puzzle"); spoilt != nil {
			return nil, errorAt(n.line, "%.40s stands where a puzzle should be", spoilt.raw)
		}
		return nil, errorAt(n.line, `the JSON object has no puzzle: want a key such as "puzzle" or "grid"`)
	case 1:
		return others[0], nil
	}
	return nil, errorAt(n.line, `both %.30q and %.30q could be the puzzle: name it "puzzle"`, others[0].name(), others[1].name())
}

// objectDrafts returns the puzzles of an object, with what its other members
// say of them.
func (x syntax) objectDrafts(n *node) []*draft {
	whole := &draft{Record: Record{Source: Source{Line: n.line}, Text: n.raw}}
	if links.IsDocument(n.raw) {
		return []*draft{imported(whole, n.raw)}
	}
	if n.isMarshalledRecord() {
		return []*draft{unmarshalRecord(whole, n.raw)}
	}
	if n.member("role") != nil && n.member("content") != nil && (n.isAnswer() || !x.holdsCells(n)) {
		return nil // a message of a chat that does not pose the puzzle
	}
	source, err := x.puzzleMember(n)
	if source == nil && err == nil {
		return nil
	}
	if kind := n.member("kind"); kind != nil && x.Kind == "" && kind.text == string(puzzle.KindMagic) {
		x.Kind = puzzle.KindMagic
	}
	drafts := []*draft{whole}
	if whole.failed(err); err == nil {
		if drafts = x.draftsIn(source); len(drafts) == 0 && !n.isResult() {
			drafts = []*draft{whole.failf("%.30q holds no puzzle", source.name())}
		}
	}
	for _, d := range drafts {
		if len(drafts) == 1 {
			d.Text = n.raw
		}
		own, kind := len(d.Rules), d.kind
		for _, member := range n.items {
			if member != source && !n.isResult() {
				x.applyMember(d, member, len(drafts) == 1)
			}
		}
		if inherited := d.RuleLines()[own:]; len(drafts) > 1 { // its own text lacks them
			if d.kind != kind {
				inherited = append(inherited, "kind "+string(d.kind))
			}
			d.Text = strings.Join(append([]string{strings.TrimSuffix(d.Text, "\n")}, inherited...), "\n")
		}
	}
	return drafts
}

// applyMember applies to d a member of the object that it is in, alone or not.
func (x syntax) applyMember(d *draft, member *node, alone bool) {
	name := member.name()
	switch m := meaningOf(name); {
	case m == solutionMeaning:
		if alone && d.Solution == nil && d.stated == nil && member.kind > wordNode && x.holdsCells(member) {
			d.stated = only(x.draftsIn(member))
		}
	case keyOf(name) == "marks" && member.kind == listNode:
		d.failed(d.setListedMarks(member))
	case member.kind <= stringNode:
		x.describe(d, m, name, member.text, member.line)
	case m == otherMeaning && member.kind == objectNode:
		for _, inner := range member.items {
			// The rules among a table's fields have been read, and written out beside them.
			if m := meaningOf(inner.name()); name == "fields" && m == solutionMeaning {
				x.applyMember(d, inner, alone)
			} else if name != "fields" && (m == rulesMeaning || m == foreignMeaning) {
				x.applyMember(d, inner, false)
			}
		}
	case m == rulesMeaning && member.kind == listNode:
		for _, item := range member.items {
			x.describe(d, m, name, cmp.Or(item.text, item.raw), item.line)
		}
	case (m == rulesMeaning || m == foreignMeaning) && len(member.items) > 0:
		if labels := member.leaves(); isRegionMap(labels) {
			d.addRegions(labels, member.line)
		} else {
			x.describe(d, foreignMeaning, name, member.raw, member.line)
		}
	}
	if m := meaningOf(name); alone && member.kind <= stringNode && (m == otherMeaning || m == solutionMeaning) && name != "source" && name != "status" {
		if d.Table == nil {
			d.Table = &Table{Puzzle: -1}
		}
		if d.Table.Puzzle < 0 {
			d.Table.Columns, d.Fields = append(d.Table.Columns, name), append(d.Fields, member.text)
		}
	}
}

// leaves returns the words and strings in n.
func (n *node) leaves() (texts []string) {
	if n.kind <= stringNode {
		return []string{n.text}
	}
	for _, item := range n.items {
		texts = append(texts, item.leaves()...)
	}
	return texts
}

// setListedMarks reads rows of lists of values.
func (d *draft) setListedMarks(rows *node) error {
	var marks []puzzle.Set
	for _, row := range rows.items {
		for _, cell := range row.items {
			var values puzzle.Set
			for _, item := range cell.items {
				n, _ := number(item.text)
				if values = values.With(puzzle.Value(n)); !values.Has(puzzle.Value(n)) {
					return errorAt(item.line, "%.20s is not a value", item.raw)
				}
			}
			if marks = append(marks, values); cell.kind != listNode {
				return errorAt(cell.line, `"marks" must be rows of lists of values`)
			}
		}
	}
	if d.Marks = marks; marks != nil && len(marks) != d.size*d.size {
		return errorAt(rows.line, `"marks" has %d cells, but the grid has %d`, len(marks), d.size*d.size)
	}
	return nil
}
