package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"satgrid/internal/variant"
	"satgrid/puzzle"
)

// An object is a JSON object whose puzzles the scanner is passing on.
type object struct {
	value *scanner // of the member that holds them
	first int      // the line where that member starts, which value counts as 0
	last  int      // the object's last line
	notes notes
}

// notes are what a JSON object says about its puzzles.
type notes struct {
	title string
	kind  puzzle.Kind
	rules []string
}

// puzzleKeys name the member that holds the puzzle, best first.
var puzzleKeys = []string{
	"puzzle", "puzzles", "quiz", "quizzes", "givens", "clues", "problem", "question",
	"board", "boards", "grid", "grids", "sudoku", "cells", "value",
}

var (
	answerKey = regexp.MustCompile(`solution|solved|answer`)
	firstKey  = regexp.MustCompile(`^"(?:[^"\\]|\\.)*"\s*:`)
)

// startObject reads an object, if that is what the "{" just consumed opens.
func (s *scanner) startObject() bool {
	start := s.number
	for len(bytes.TrimSpace(s.in.head())) == 0 && !s.in.atEnd() {
		s.nextLine()
	}
	if head := s.in.head(); !firstKey.Match(bytes.TrimSpace(head[:min(len(head), 200)])) {
		return false
	}
	text, closed := s.objectText(start)
	if s.done {
		return true
	}
	s.readObject(start, text)
	if closed && s.list.depth == 0 {
		s.leaveList()
	}
	return true
}

// objectText consumes the rest of an object and returns all of it.
func (s *scanner) objectText(start int) (text []byte, closed bool) {
	text = append([]byte("{"), bytes.Repeat([]byte("\n"), min(s.number-start, maxText))...)
	opening := append(slices.Clone(text), firstKey.Find(s.in.head())...)
	for depth := 1; ; {
		head, n := s.in.head(), 0
		for ; n < len(head) && depth > 0 && depth <= maxDepth; n++ {
			switch head[n] {
			case '"':
				n += stringLength(head[n:]) - 1
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
		}
		text = append(text, head[:n]...)
		s.in.skip(n)
		switch {
		case depth > maxDepth:
			s.abort(s.number, "brackets are nested past the limit of %d deep", maxDepth)
			return nil, false
		case len(text) > maxText:
			s.abort(start, "the JSON object is past %s", textLimit)
			return nil, false
		case depth == 0:
			return text, true
		}
		s.nextLine()
		// In JSON Lines, an object that is cut short must not swallow the
		// next, which opens with the same key.
		if s.in.atEnd() || bytes.HasPrefix(s.in.head(), opening) {
			return text, false
		}
		text = append(text, '\n')
	}
}

func (s *scanner) readObject(start int, text []byte) {
	var raw map[string]json.RawMessage
	if err := json.Unmarshal(text, &raw); err != nil {
		s.fail(start, "bad JSON: %v", err)
		return
	}
	if variant.IsFPuzzles(text) {
		s.emit(start, importLine(string(text)))
		return
	}
	members := make(map[string]json.RawMessage, len(raw))
	for _, key := range slices.Sorted(maps.Keys(raw)) {
		members[strings.ToLower(key)] = raw[key]
	}
	notes, fault := readNotes(members)
	if fault != nil {
		s.emit(start, fault)
		return
	}
	keys, value := s.findPuzzle(members)
	switch {
	case len(keys) == 1:
		before, _, _ := bytes.Cut(text, members[keys[0]])
		first, last := start+bytes.Count(before, []byte("\n")), start+bytes.Count(text, []byte("\n"))
		s.emit(start, &line{kind: endLine})
		s.object = &object{value: value, first: first, last: last, notes: notes}
	case len(keys) > 1:
		s.fail(start, "both %.30q and %.30q could be the puzzle: name it \"puzzle\"", keys[0], keys[1])
	case members["status"] == nil || members["source"] == nil:
		s.fail(start, "the JSON object has no puzzle: want a key such as \"puzzle\" or \"grid\"")
	}
}

func readNotes(members map[string]json.RawMessage) (n notes, fault *line) {
	n.title = cmp.Or(stringValue(members["title"]), stringValue(members["name"]))
	if kind := puzzle.Kind(stringValue(members["kind"])); kind == puzzle.KindMagic || kind == puzzle.KindLatin {
		n.kind = kind
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		switch value := members[key]; {
		case slices.Contains([]string{"null", "false", "0", `""`, "[]", "{}"}, string(value)):
		case key == "rules":
			if json.Unmarshal(value, &n.rules) != nil {
				return n, faultLine(`"rules" must be a list of rule lines`)
			}
		case namesRule(key, strings.ToLower(stringValue(value))):
			return n, faultLine(`the key %.30q is a rule that is not supported here: use rule lines under "rules"`, key)
		}
	}
	return n, nil
}

// namesRule reports whether a member says that the puzzle is a variant.
func namesRule(key, text string) bool {
	switch singular := strings.TrimSuffix(key, "s"); singular {
	case "variant", "rule", "constraint":
		return !slices.Contains([]string{"classic", "standard", "normal", "regular", "none", "sudoku"}, text)
	case "type", "kind":
		return variant.IsRule(strings.TrimSuffix(text, " sudoku"))
	default:
		return variant.IsRule(key) || variant.IsRule(singular)
	}
}

// findPuzzle returns the key of the puzzle and a scanner of its value. It
// returns no key or two if it cannot tell. A solution is the last resort.
func (s *scanner) findPuzzle(members map[string]json.RawMessage) (keys []string, value *scanner) {
	if members["status"] != nil && members["source"] != nil && members["puzzle"] == nil {
		// One of this program's results, whose other grids are not puzzles.
		members = map[string]json.RawMessage{"solution": members["solution"], "solutions": members["solutions"]}
	}
	for _, key := range puzzleKeys {
		if value = s.cellsIn(members[key], true); value != nil {
			return []string{key}, value
		}
	}
	for _, answers := range []bool{false, true} {
		if answers && (members["puzzle"] != nil || members["quiz"] != nil) {
			break // the puzzle is spoilt, and its solution is no stand-in
		}
		for _, key := range slices.Sorted(maps.Keys(members)) {
			if answerKey.MatchString(key) != answers || slices.Contains(puzzleKeys, key) {
				continue
			}
			if v := s.cellsIn(members[key], false); v != nil {
				if keys, value = append(keys, key), v; len(keys) == 2 {
					return keys, nil
				}
			}
		}
		if keys != nil {
			break
		}
	}
	return keys, value
}

// cellsIn returns a scanner of a JSON value if it starts with cells. Under a
// key that is known to hold puzzles, a fault counts too.
func (s *scanner) cellsIn(value json.RawMessage, known bool) *scanner {
	if len(value) == 0 || strings.IndexByte(`"[{`, value[0]) < 0 {
		return nil
	}
	text := []byte(value)
	if value[0] == '"' {
		text = []byte(stringValue(value))
		if len(text) < 9 || bytes.ContainsAny(text, "{") {
			return nil
		}
	}
	inner := &scanner{in: streamOf(text), syntax: s.syntax}
	first := inner.next(forever)
	for first != nil && (first.kind == endLine || first.kind == textLine) {
		first = inner.next(forever)
	}
	if first == nil || !first.isPuzzle() && !(known && first.kind == faultyLine) {
		return nil
	}
	inner.out = slices.Insert(inner.out, 0, first)
	return inner
}

// stepObject passes on one line of the object.
func (s *scanner) stepObject() {
	o := s.object
	l := o.value.next(forever)
	if l == nil {
		s.object = nil
		s.emit(o.last, &line{kind: endLine})
		return
	}
	n := o.notes
	if inner := l.notes; inner != nil {
		n = notes{cmp.Or(inner.title, n.title), cmp.Or(inner.kind, n.kind), slices.Concat(n.rules, inner.rules)}
	}
	l.notes = &n
	// The rows of a string are lines to its scanner, but not in the file.
	s.emit(min(o.first+l.number, o.last), l)
}

// stringValue returns the text of a JSON string, and "" for any other value.
func stringValue(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return ""
	}
	return text
}

// unquote returns the text of a string in either kind of quotes.
func unquote(quoted string) string {
	if strings.Contains(quoted, `\`) {
		if text := stringValue([]byte(quoted)); text != "" {
			return text
		}
	}
	return strings.Trim(quoted, quoted[:1])
}
