package format

import "encoding/json"

// isMarshalledRecord reports whether an object is what encoding/json makes of a [Record].
func (n *node) isMarshalledRecord() bool {
	shape := n.member("Shape")
	return shape != nil && shape.member("Kind") != nil && shape.member("Size") != nil && n.member("Clues") != nil
}

// unmarshalRecord fills d from the JSON of a [Record]. The puzzle is the same,
// but its place and its text are those of the JSON.
func unmarshalRecord(d *draft, object string) *draft {
	var r Record
	if err := json.Unmarshal([]byte(object), &r); err != nil {
		return d.failf("the JSON of a record cannot be read: %v", err)
	}
	p, err := r.bare()
	if err != nil {
		return d.failed(err)
	}
	d.Title = r.Title
	d.size = r.Shape.Size
	d.kind = r.Shape.Kind
	d.box = r.Shape.Box
	d.Clues = p.Clues()
	d.Marks = r.Marks
	d.Solution = r.Solution
	d.Prose = r.Prose
	d.Notes = r.Notes
	for _, rule := range r.Rules {
		d.addRule(rule.Text, d.Source.Line)
	}
	return d
}
