package format

import (
	"encoding/json"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/puzzle"
)

// This file finds the puzzles in a JSON object. decode_members.go applies its
// other members to them.

// decodeObject returns the puzzles of an object. It returns nil for one that is
// known to pose none, such as the answer in a chat.
func (x *syntax) decodeObject(n *node) []*draft {
	switch {
	case x.Column == "" && links.IsDocument(n.raw):
		return []*draft{x.decodeSetters(n.raw, n.line)}
	case n.isMarshalledRecord():
		return []*draft{decodeMarshalledRecord(n)}
	case x.Column == "" && n.isResult():
		return x.decodeResult(n)
	}
	isMessage := n.has("role", "content")
	if isMessage && n.member("role").text == "assistant" {
		return nil
	}
	if kind := n.member("kind"); kind != nil && isKind(kind.text) {
		x = x.withKind(puzzle.Kind(kind.text))
	}
	x = x.withHeaderAmong(propertiesOf(n))
	found := x.findPuzzles(n)
	if isMessage && found.member == nil {
		return nil
	}
	x.applyMembers(n, found)
	return found.drafts
}

// isMarshalledRecord reports whether n is what encoding/json makes of a [Record].
func (n *node) isMarshalledRecord() bool {
	return n.has("Shape", "Clues") && n.member("Shape").has("Kind", "Size")
}

// decodeMarshalledRecord gives the same puzzle, with the place and the text of the JSON.
func decodeMarshalledRecord(n *node) *draft {
	d := newDraft(n.line)
	var r Record
	if err := json.Unmarshal([]byte(n.raw), &r); err != nil {
		return d.failf("the JSON of a record cannot be read: %v", err)
	}
	p, err := r.bare()
	if err != nil {
		return d.fail(err)
	}
	d.Title = r.Title
	d.Author = r.Author
	d.size = r.Shape.Size
	d.kind = r.Shape.Kind
	d.box = r.Shape.Box
	if geometry.IsCustom(r.Shape) {
		d.Shape = r.Shape
	}
	d.Clues = p.Clues()
	d.Marks = r.Marks
	d.Solution = r.Solution
	d.Prose = r.Prose
	d.Extras = r.Extras
	d.Notes = r.Notes
	for _, rule := range r.Rules {
		d.addRule(rule.Text, n.line)
	}
	return d
}

// isOwnOutput reports whether n is a line of this program's JSON.
func (n *node) isOwnOutput() bool { return n.has("status", "source") }

// isWrittenPuzzle reports whether n has the members with which this program writes a puzzle.
func (n *node) isWrittenPuzzle() bool { return n.has("puzzle", "kind", "rules") }

// isResult reports whether n is such a line about a puzzle that it does not repeat.
func (n *node) isResult() bool { return n.isOwnOutput() && !n.has("puzzle") }

// decodeResult takes the solutions in a result for puzzles.
func (x *syntax) decodeResult(n *node) []*draft {
	solutions := n.member("solution", "solutions")
	if solutions == nil {
		return nil
	}
	drafts := x.decodeValue(solutions)
	for _, d := range drafts {
		d.isAnswer = true
	}
	return drafts
}

// A finding is the puzzles in one member of an object. Without a member, its one
// draft says why there are none.
type finding struct {
	member *node
	drafts []*draft
	passed []*node // other members that are like a puzzle, though less so
}

// findPuzzles looks under the key that the options name, or else under the usual
// keys, and only then under the others.
func (x *syntax) findPuzzles(n *node) finding {
	if x.Column != "" {
		return x.findUnderColumn(n)
	}
	for _, key := range puzzleKeys {
		member := n.member(key)
		if member == nil {
			continue
		}
		drafts := x.decodeMember(member)
		isLostLink := key == "link" && drafts != nil && links.IsLink(member.text)
		if !holdCells(drafts) && !isLostLink {
			continue
		}
		if count(n.items, func(other *node) bool { return strings.EqualFold(other.key, key) }) > 1 {
			return finding{drafts: []*draft{newDraft(n.line).failf("the key %q comes twice", key)}}
		}
		return finding{member: member, drafts: drafts}
	}
	return x.findUnderOtherKeys(n)
}

// findUnderColumn looks under the key that the options name, at any depth.
func (x *syntax) findUnderColumn(n *node) finding {
	if member := n.member(x.Column); member != nil {
		opts := x.Options
		opts.Column = "" // it has been found, and what is under it is read as usual
		drafts := x.withOptions(opts).decodeItem(member)
		if drafts == nil {
			drafts = []*draft{newDraft(member.line).failf("%.30q holds no puzzle", member.key)}
		}
		return finding{member: member, drafts: drafts}
	}
	for _, member := range n.items {
		if member.leadsTo(x.Column) {
			return finding{member: member, drafts: x.decodeValue(member)}
		}
	}
	return notFound(errorAt(n.line, "the JSON object has no key %.40q", x.Column), n.line)
}

// leadsTo reports whether n, or any value in it, has a key.
func (n *node) leadsTo(key string) bool {
	return n.has(key) || slices.ContainsFunc(n.items, func(item *node) bool { return item.leadsTo(key) })
}

func notFound(err error, number int) finding {
	return finding{drafts: []*draft{newScrap(number, err)}}
}

// questionKeys say that an object poses a puzzle, so that its solution is not one.
var questionKeys = []string{"puzzle", "quiz", "question", "input", "prompt", "messages"}

// findUnderOtherKeys wants one member that is more like a puzzle than any other.
// An object of nothing but solutions has those for puzzles.
func (x *syntax) findUnderOtherKeys(n *node) finding {
	candidates := x.candidates(n, func(key string) bool { return meaningOf(key) == otherMeaning && !isPuzzleKey(key) })
	if candidates == nil && n.member(questionKeys...) == nil {
		// "ideal" is the answer in a chat, whose question may be about anything.
		candidates = x.candidates(n, func(key string) bool { return isAnswerKey(key) && key != "ideal" })
		for _, c := range candidates {
			for _, d := range c.drafts {
				d.isAnswer = true
			}
		}
	}
	if candidates == nil {
		if spoilt := n.member("puzzle"); spoilt != nil {
			return notFound(errorAt(n.line, "%.40s stands where a puzzle should be", spoilt.raw), n.line)
		}
		return notFound(errorAt(n.line, `the JSON object has no puzzle: want a key such as "puzzle" or "grid", `+
			`or name the key with --column`), n.line)
	}

	var best []finding
	var passed []*node
	for _, c := range candidates {
		if len(candidates) == 1 || slices.ContainsFunc(c.drafts, x.isOpenPuzzle) {
			best = append(best, c)
		} else {
			passed = append(passed, c.member)
		}
	}
	if len(best) == 1 {
		best[0].passed = passed
		return best[0]
	}
	if best == nil {
		best = candidates
	}
	d := newDraft(n.line).failf(`both %.30q and %.30q could be the puzzle: name it "puzzle", or use --column`,
		best[0].member.key, best[1].member.key)
	return finding{drafts: []*draft{d}}
}

// isOpenPuzzle reports whether d is neither tiny, nor damaged, nor a solution.
func (x *syntax) isOpenPuzzle(d *draft) bool {
	return (d.size > maxTiny || d.board != nil) && !d.isFull() && x.isReadable(d)
}

// candidates returns a finding for each member that holds cells, and whose key
// passes a test.
func (x *syntax) candidates(n *node, test func(key string) bool) []finding {
	var found []finding
	for _, member := range n.items {
		if !test(keyOf(member.key)) {
			continue
		}
		drafts := x.decodeMember(member)
		if holdCells(drafts) {
			found = append(found, finding{member: member, drafts: drafts})
		}
	}
	return found
}

// minCellString is the length of the shortest string that is examined for a
// puzzle, which is that of a 3x3.
const minCellString = 9

var idKey = lazy.Regexp(`(?i)id$|seed|time|date|hash`)

// isIDKey reports whether a key is that of numbers which are not about cells.
func isIDKey(key string) bool {
	return idKey().MatchString(key) && !strings.Contains(keyOf(key), "grid")
}

// decodeMember returns the puzzles that a member of an object may hold. Ids and
// coordinates look like tiny grids, so one of those needs a key that says what it
// is, unless it is a sound magic square.
func (x *syntax) decodeMember(member *node) []*draft {
	key := keyOf(member.key)
	if member.kind == stringNode {
		mayBeID := len(member.text) < minField && isIDKey(key)
		isShortBoard := x.header != nil && isPuzzleKey(key)
		if !isShortBoard && (len(member.text) < minCellString || mayBeID) {
			return nil
		}
	}
	drafts := x.decodeValue(member)
	isVague := key == "cells" || key == "value"
	isNamed := isPuzzleKey(key) && !isVague || isAnswerKey(key)
	if isNamed || member.kind == objectNode || len(drafts) != 1 {
		return drafts
	}
	d := drafts[0]
	statesKind := d.kind != "" || x.Kind != "" || d.board != nil
	if d.err != nil || d.size > maxTiny || statesKind {
		return drafts
	}
	if d.size == maxTiny && x.isSound(d) {
		return drafts
	}
	return nil
}

// holdCells reports whether there is a puzzle among drafts, be it damaged.
func holdCells(drafts []*draft) bool {
	return slices.ContainsFunc(drafts, func(d *draft) bool { return !d.scrap && !d.isAnswer })
}
