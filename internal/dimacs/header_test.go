package dimacs_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"satgrid/internal/dimacs"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

// A field that is added to Rule, or to one of its constraints, fails this test: first until
// the rule here sets it, and then until the header carries it.
func TestEveryFieldOfARuleSurvivesTheHeader(t *testing.T) {
	a, b := puzzle.Cell{Row: 1, Col: 2}, puzzle.Cell{Row: 2, Col: 1}
	greater := func(x, y puzzle.Value) bool { return x > y }
	first := []puzzle.Step{{From: 0, To: 0, Values: puzzle.SetOf(1)}, {From: 0, To: 1, Values: puzzle.SetOf(2, 3)}}
	second := []puzzle.Step{{From: 1, To: 0, Values: puzzle.SetOf(1)}, {From: 1, To: 1, Values: puzzle.SetOf(3)}}
	rule := puzzle.Rule{
		Name:     "a bit of everything",
		Distinct: []puzzle.Distinct{{a, b}},
		Sums:     []puzzle.Sum{{Terms: []puzzle.Term{{Cell: a, Weight: 3}, {Cell: b, Weight: -1}}, Total: 5}},
		Pairs:    []puzzle.Pairs{{Cells: [][2]puzzle.Cell{{a, b}}, Holds: greater}},
		Automata: []puzzle.Automaton{{Cells: []puzzle.Cell{a, b}, Steps: [][]puzzle.Step{first, second}}},
		Circuits: []puzzle.Circuit{{
			Inputs: []puzzle.Input{{Cell: a, Signals: []int{0, 1, 1}}, {Cell: b, Signals: []int{2, 1, 0}}, {Signals: []int{0, 0, 0}}},
			Gates: []puzzle.Gate{
				{Left: 1, Right: 0, Table: [][]int{{0, 1}, {1, 0}, {1, 1}}},
				{Left: 2, Right: 3, Table: [][]int{{1, 0}}},
			},
		}},
	}
	want := outline{set: map[string]bool{}}
	want.add("Rule", reflect.ValueOf(rule))
	delete(want.set, "Rule.Line") // It says where a rule came from, which decoding does not need.
	for field, set := range want.set {
		if !set {
			t.Errorf("the rule of this test does not set %s", field)
		}
	}

	var text strings.Builder
	out := dimacs.NewWriter(&text)
	out.Header(dimacs.Header{Puzzle: testkit.New(t, puzzle.Latin(size), nil, rule)})
	out.Problem(0, 0)
	out.Flush()
	header, _, err := dimacs.ReadHeader(strings.NewReader(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	got := outline{set: map[string]bool{}}
	got.add("Rule", reflect.ValueOf(header.Puzzle.ExtraRules()[0]))
	if got.text != want.text {
		t.Errorf("got\n%swant\n%s", got.text, want.text)
	}
}

const size = 3

// An outline lists all that is in a value, and which of its fields are ever set.
type outline struct {
	text string
	set  map[string]bool
}

func (o *outline) add(path string, v reflect.Value) {
	o.set[path] = o.set[path] || !v.IsZero()
	switch value := v.Interface().(type) {
	case puzzle.Set:
		o.text += fmt.Sprintln(path, value)
		return
	case func(a, b puzzle.Value) bool:
		for i := range puzzle.Value(size * size) {
			o.text += fmt.Sprintln(path, value(i/size+1, i%size+1))
		}
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for field, member := range v.Fields() {
			o.add(path+"."+field.Name, member)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			o.add(path+"[]", v.Index(i))
		}
	default:
		o.text += fmt.Sprintln(path, v)
	}
}
