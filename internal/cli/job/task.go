package job

import (
	"satgrid/format"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A Task is one record of the input, with what is asked of it.
type Task struct {
	Settings *Settings
	Number   int // its place in the input, from 1
	Record   format.Record
	Fault    string // why the record is unreadable, if it is

	written Written      // unexported, so that it does not travel to a worker
	board   puzzle.Shape // zero until Board is called
}

// Written is how a record stood in its file, which only the output needs.
// Its fields are those of format.Record.
type Written struct {
	Text   string
	Table  *format.Table
	Fields []string
}

// NewTask returns the task for what format.Read has yielded.
func NewTask(settings *Settings, number int, r format.Record, fault *format.Error) *Task {
	t := &Task{
		Settings: settings,
		Number:   number,
		Record:   r,
		written:  Written{Text: r.Text, Table: r.Table, Fields: r.Fields},
	}
	t.Record.Text = ""
	t.Record.Table = nil
	t.Record.Fields = nil
	if fault != nil {
		t.Record.Source = fault.Source
		t.Fault = fault.Err.Error()
	}
	return t
}

// Written returns how the record was written.
func (t *Task) Written() *Written { return &t.written }

// Board returns the shape of the record with the void cells that its rule lines name.
// It is for the output, and so for a record that no longer changes.
func (t *Task) Board() puzzle.Shape {
	if len(t.Record.Rules) == 0 {
		return t.Record.Shape
	}
	if t.board == (puzzle.Shape{}) {
		t.board = rules.BoardOrShape(t.Record.Shape, t.Record.RuleLines())
	}
	return t.board
}

// Weight implements batch.Task.
func (t *Task) Weight() int {
	const (
		structBytes = 768 // a Task and an Answer themselves
		valueBytes  = 8
		clueBytes   = 3 * valueBytes // the clue, and its cell in two solutions
		markBytes   = 24
		ruleBytes   = 24
	)
	r := &t.Record
	weight := structBytes + len(t.Fault)
	weight += len(r.Title) + len(r.Author) + len(r.Prose) + len(r.Extras)
	weight += clueBytes*len(r.Clues) + markBytes*len(r.Marks) + valueBytes*len(r.Solution)
	weight += 2 * len(t.written.Text) // once as text, and once as a table's fields
	for _, rule := range r.Rules {
		weight += ruleBytes + len(rule.Text)
	}
	return weight
}
