package format

import (
	"cmp"
	"slices"
	"strings"

	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file applies the members of a JSON object to the puzzles that it holds.

// maxSharedText is the most bytes of members, times the puzzles that share them.
// Without it, a small object could stand for a vast amount of rules.
const maxSharedText = 16 * maxText

// applyMembers gives the puzzles that were found in an object what its other
// members say.
func (x *syntax) applyMembers(object *node, found finding) {
	others := slices.DeleteFunc(slices.Clone(object.items), func(member *node) bool { return member == found.member })
	if len(found.drafts) == 1 && object.isWrittenPuzzle() {
		others = slices.DeleteFunc(others, found.drafts[0].takeExtra)
	}
	var unread []*node
	if !object.isOwnOutput() {
		unread = unreadMembers(others, found.passed)
	}
	if len(found.drafts) == 1 {
		d := found.drafts[0]
		d.withText(object.raw)
		if added := object.member("solution"); added != nil && found.member != nil && object.isOwnOutput() {
			x.applyOwnSolution(d, added, solutionMeaning) // before any under "fields", which it replaces
		}
		for _, member := range others {
			m := meaningOf(member.key)
			x.applyMember(d, member, m)
			if found.member != nil && !d.isAnswer {
				x.applyOwnSolution(d, member, m)
			}
			d.keepMember(object, member, m)
		}
		d.noteUnread(unread)
		return
	}

	shared := slices.DeleteFunc(others, func(member *node) bool {
		m := meaningOf(member.key)
		return m == solutionMeaning || m == otherMeaning && member.kind != objectNode
	})
	bytes := 0
	for _, member := range shared {
		bytes += len(member.key) + len(member.raw)
	}
	for _, d := range found.drafts {
		if bytes*len(found.drafts) > maxSharedText {
			d.failf("what %d puzzles share is past the limit of 16 MiB in all", len(found.drafts))
			continue
		}
		x.applyShared(d, shared)
		d.noteUnread(unread)
	}
}

// takeExtra gives d the prose or the fog that a member has, and reports whether it had any.
func (d *draft) takeExtra(member *node) bool {
	fog := d.fog()
	switch {
	case member.key == "prose" && member.kind == stringNode:
		d.Prose = member.text
	case member.key == "fog":
		fog, _ = links.FogIn(member.raw) // any other value is a member like the rest
		if fog == "" {
			return false
		}
	default:
		return false
	}
	d.Extras = links.Extras{Fog: fog, FromJSON: true}.Pack()
	return true
}

// applyShared applies the members that several puzzles share. The text of each
// puzzle lacks them, so it gets them as rule lines.
func (x *syntax) applyShared(d *draft, members []*node) {
	ownRules := len(d.Rules)
	ownKind := d.kind
	for _, member := range members {
		x.applyMember(d, member, meaningOf(member.key))
	}
	lines := d.RuleLines()[ownRules:]
	if d.kind != ownKind {
		lines = append(lines, "kind "+string(d.kind))
	}
	if len(lines) > 0 {
		d.Text += strings.Join(lines, "\n") + "\n"
	}
}

// applyMember applies a member with the given meaning, unless it is a solution.
func (x *syntax) applyMember(d *draft, member *node, m meaning) {
	p := property{meaning: m, name: member.key, value: member.text, line: member.line}
	switch {
	case m == solutionMeaning:
		return
	case m == authorMeaning && member.kind != stringNode:
		return
	case member.isScalar():
		x.apply(d, p)
	case member.isMarks() && d.board != nil:
		d.board.marks = member
	case member.isMarks():
		d.fail(d.setListedMarks(member))
	case m == otherMeaning && member.kind == objectNode:
		x.applyInnerRules(d, member)
	case m == rulesMeaning && member.kind == listNode:
		for _, item := range member.items {
			d.addRules(cmp.Or(item.text, item.raw), item.line)
		}
	case (m == rulesMeaning || m == foreignMeaning) && len(member.items) > 0:
		if labels := member.leaves(); isRegionMap(labels) {
			d.addRegions(labels, member.line)
			return
		}
		p.meaning = foreignMeaning
		p.value = member.raw
		x.apply(d, p)
	}
}

// applyInnerRules applies the rules in a member such as "meta". Those among the
// fields of a table have been read, and written out beside them.
func (x *syntax) applyInnerRules(d *draft, object *node) {
	if object.key == "fields" {
		return
	}
	for _, inner := range object.items {
		if m := meaningOf(inner.key); m == rulesMeaning || m == foreignMeaning {
			x.applyMember(d, inner, m)
		}
	}
}

// applyOwnSolution takes the stated solution from a member, if it has one. This
// program's JSON keeps that of a table's row under "fields".
func (x *syntax) applyOwnSolution(d *draft, member *node, m meaning) {
	if member.key == "fields" {
		for _, field := range member.items {
			if field.kind == stringNode && meaningOf(field.key) == solutionMeaning {
				x.applyOwnSolution(d, field, solutionMeaning)
			}
		}
	}
	if m != solutionMeaning || d.hasSolution() {
		return
	}
	if member.kind == stringNode && len(member.text) < minCellString {
		return
	}
	opts := x.Options
	opts.Column = ""
	drafts := x.forSolutionOf(d).withOptions(opts).decodeValue(member)
	if slices.ContainsFunc(drafts, func(d *draft) bool { return !d.scrap }) {
		d.stated = only(drafts, member.line)
	}
}

func (n *node) isMarks() bool { return n.kind == listNode && keyOf(n.key) == "marks" }

// setListedMarks reads rows of lists of values.
func (d *draft) setListedMarks(rows *node) error {
	var marks []puzzle.Set
	for _, row := range rows.items {
		for _, cell := range row.items {
			if cell.kind != listNode {
				return errorAt(cell.line, `"marks" must be rows of lists of values`)
			}
			var values puzzle.Set
			for _, item := range cell.items {
				n, _ := number(item.text)
				if n < 1 || n > maxSize {
					return errorAt(item.line, "%.20s is not a value", item.raw)
				}
				values = values.With(puzzle.Value(n))
			}
			marks = append(marks, values)
		}
	}
	if marks != nil && len(marks) != d.size*d.size {
		return errorAt(rows.line, `"marks" has %d cells, but the grid has %d`, len(marks), d.size*d.size)
	}
	d.Marks = marks
	return nil
}

// unreadMembers returns the members with unknown keys that may hold rules, or
// that were passed over as the puzzle.
func unreadMembers(members, passed []*node) []*node {
	var unread []*node
	for _, member := range members {
		if len(unread) == maxUnread {
			break
		}
		mayBeGrid := member.kind == stringNode && len(member.text) > maxID && slices.Contains(passed, member)
		if !mayBeGrid && !member.mayHoldRules() {
			continue
		}
		isID := isIDKey(member.key) && !strings.HasPrefix(keyOf(member.key), "void")
		isHarmless := member.isMarks() || isCommentary(member.key) || isID
		if !isHarmless && meaningOf(member.key) == otherMeaning {
			unread = append(unread, member)
		}
	}
	return unread
}

// maxUnread is how many members of one object get a note.
const maxUnread = 5

// mayHoldRules reports whether a member could be the dots, signs or cages of a
// variant: it is a list with numbers, has such a list, or names cells. Numbers
// that lie deeper in objects count only in a list of lists, as coordinates do.
func (n *node) mayHoldRules() bool {
	switch n.kind {
	case listNode:
		return n.isListOfNumbers() || namesRule(n.key) && len(n.items) > 0
	case objectNode:
		return slices.ContainsFunc(n.items, (*node).isListOfNumbers) || n.hasListOfLists()
	case stringNode:
		return mayHoldRules(n.text) || namesRule(n.key) && !saysNothing(n.text)
	}
	return n.text == "true" && namesRule(n.key)
}

// mayHoldRules reports whether a string is a list with numbers, is mostly signs of
// comparison and their cells, or names cells.
func mayHoldRules(text string) bool {
	if strings.HasPrefix(text, "[") && strings.ContainsAny(text, "0123456789") {
		return true
	}
	if strings.ContainsAny(text, "<>") && countFigures(text) > 2 {
		return true
	}
	_, likeness := ruleAmong(text[:min(len(text), maxHead)])
	return likeness >= rules.Sure
}

// isListOfNumbers reports whether n is a list with digits or signs of comparison
// in most of its items. A list of tags has them in few.
func (n *node) isListOfNumbers() bool {
	if n.kind != listNode {
		return false
	}
	withFigures := count(n.items, func(item *node) bool { return strings.ContainsAny(item.raw, "0123456789<>") })
	return 2*withFigures > len(n.items) || withFigures > 0 && n.hasListOfLists()
}

func (n *node) hasListOfLists() bool {
	return slices.ContainsFunc(n.items, func(item *node) bool {
		return n.kind == listNode && len(item.items) > 0 || item.hasListOfLists()
	})
}

func (d *draft) noteUnread(members []*node) {
	for _, member := range members {
		if !member.isFullGrid(d.size) {
			d.notef(`the key %.30q is not understood, so any rule in it is not applied`, member.key)
		}
	}
}

// isFullGrid reports whether n has each value of a grid once for each row, as a
// solution under an unknown key does.
func (n *node) isFullGrid(size int) bool {
	if len(n.raw) > 4*maxCellBytes*size*size {
		return false
	}
	cells := n.leaves()
	if n.kind == stringNode {
		cells = characters(n.text)
	}
	counts := map[string]int{}
	for _, cell := range cells {
		counts[cell]++
	}
	isEven := all(cells, func(cell string) bool { return counts[cell] == size })
	return len(counts) == size && isEven && !isRegionMap(cells)
}
