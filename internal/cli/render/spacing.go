package render

// An itemForm says how an item of text stands among its neighbours.
type itemForm int

const (
	oneLine itemForm = iota // directly under another of its form
	block                   // between blank lines
)

// A spacing decides where blank lines go in a stream of items: on both sides of a block,
// but never before the first item or after the last.
type spacing struct {
	started bool // an item has been printed
	last    itemForm
}

// next records that an item follows, and reports whether a blank line must come before it.
func (s *spacing) next(form itemForm) (needsBlankLine bool) {
	needsBlankLine = s.started && (form == block || s.last == block)
	s.started = true
	s.last = form
	return needsBlankLine
}

// separate asks for a blank line before the next item, whatever its form.
func (s *spacing) separate() { s.last = block }
