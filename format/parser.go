package format

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// A parser gives every line a role, and gathers the lines into drafts. It holds
// each draft back until the next starts or the input pauses, since rule lines,
// a region map or a solution may follow.
type parser struct {
	syntax
	cursor
	emit func(*draft)

	heading heading // what stands above the next puzzle
	held    *draft
	records int    // held so far, good or bad
	title   string // of the last of them
	hurried bool   // it was let go at a pause
	mapping bool   // its region map may be the next lines
	counts  counts
	table   *table // the run of one-line puzzles that is being read
	inSDK   bool   // a [Puzzle] section has been seen
}

// A form looks at the next line, and if need be at those after it. Either it
// recognises them and reads them strictly, or it takes none and returns false.
type form func(p *parser, next *line) bool

// forms are tried in order. The last takes any line.
var forms []form

func init() {
	forms = []form{
		(*parser).tableRow,
		(*parser).fault,
		(*parser).regionMap,
		(*parser).sureRule,
		(*parser).section,
		(*parser).oneLineCode,
		(*parser).brackets,
		(*parser).markup,
		(*parser).partialLatinSquare,
		(*parser).benchmarkSize,
		(*parser).cellList,
		(*parser).numbersAbove,
		(*parser).countOrDeletion,
		(*parser).tableStart,
		(*parser).grid,
		(*parser).words,
	}
}

func (x syntax) newParser(source func() *line) *parser {
	p := &parser{syntax: x, cursor: cursor{source: source, silence: pauseAfterGrid, patient: x.Input == InputVariant}}
	p.onPause = p.pause
	return p
}

func (p *parser) run() {
	for l := p.look(0, true); l != nil; l = p.look(0, true) {
		for _, read := range forms {
			if p.stopped || read(p, l) {
				break
			}
			p.lex(l) // only a table's rows are read without, for speed
			p.silence = pauseAfterGrid
		}
	}
	if err := p.checkEnd(); err != nil {
		p.heading = heading{}
		p.hold(&draft{err: err})
	}
	p.release()
}

// peek returns the line i places ahead, or nil at the end.
func (p *parser) peek(i int) *line { return p.lex(p.look(i, true)) }

// glance is peek for a line that the puzzle can do without: at a pause it
// returns nil.
func (p *parser) glance(i int) *line { return p.lex(p.look(i, false)) }

// pause lets the held puzzle go, unless lines that may be its rule are in hand.
func (p *parser) pause() {
	if p.held != nil && !p.mapping && (len(p.ahead) == 0 || p.ahead[0].kind != wordsLine) {
		p.release()
		p.hurried = true
	}
}

// hold makes d, whose lines have just been taken, the record in hand. What
// stands above it becomes part of it.
func (p *parser) hold(d *draft) {
	h := &p.heading
	if d.last = p.last; !d.inTable {
		p.table = nil
	}
	if d.Style.Line {
		p.silence = pauseAfterLine
	}
	if p.hurried && isRegionMap(d.cells) {
		d.failf("the region map %s", cameLate)
	}
	if m := p.held; m != nil && m.first != nil && m.size == d.size && m.Rules == nil && isRegionMap(m.cells) && !isRegionMap(d.cells) {
		d.addRegions(m.cells, m.Source.Line) // the map came first
		d.first, d.Title, p.held = m.first, m.Title, nil
		p.records--
	}
	if !p.held.adoptSolution(d, cmp.Or(d.Title, h.title)) {
		p.release()
		p.applyHeading(d)
		p.held, p.title, p.hurried = d, d.Title, false
		p.records++
	}
	*h = heading{}
}

func (p *parser) release() {
	d := p.held
	if p.held = nil; d == nil {
		return
	}
	if d.first != nil {
		d.Text = p.asWritten(d.first, d.last)
		p.forget(d.last.start)
	} else if d.Text != "" && !strings.HasSuffix(d.Text, "\n") {
		d.Text += "\n"
	}
	p.emit(d)
}

// refuse takes the lines from the next through last as one record that is bad.
func (p *parser) refuse(last *line, err error) {
	d := newDraft(p.ahead[0])
	p.takeThrough(last, faultRole)
	p.hold(d.failed(err))
}

// abort reports a fault after which no record can be found with confidence.
func (p *parser) abort(err error) {
	p.hold(&draft{err: err})
	p.source = nil
	for len(p.ahead) > 0 {
		p.assign(p.pop(), faultRole)
	}
}

func (p *parser) fault(l *line) bool {
	switch {
	case l.kind != faultLine:
		return false
	case l.err == errNotText:
		p.abort(at(l.number, l.err))
	default:
		p.refuse(l, l.err)
	}
	return true
}

func (p *parser) oneLineCode(l *line) bool {
	if l.kind != codeLine {
		return false
	}
	p.take(cellsRole)
	p.hold(l.code(p, l))
	return true
}

// parse returns the drafts in some lines that stand inside the input: the
// items of a list, or the text in a string.
func (x syntax) parse(lines []*line) (drafts []*draft) {
	inner := x.newParser(func() (l *line) {
		if len(lines) > 0 {
			l, lines = lines[0], lines[1:]
		}
		return l
	})
	inner.emit = func(d *draft) { drafts = append(drafts, d) }
	inner.run()
	return drafts
}

// only returns the one draft that a field or a member should hold.
func only(drafts []*draft) *draft {
	switch len(drafts) {
	case 0:
		return &draft{err: ErrNoPuzzle}
	case 1:
		return drafts[0]
	}
	return &draft{err: cmp.Or(drafts[0].err, errors.New("there are several grids where one should be"))}
}

// at gives an error its line, unless it has one. Its file is added last.
func at(line int, err error) error {
	if _, placed := err.(*Error); placed || err == nil {
		return err
	}
	return &Error{Source{Line: line}, err}
}

func errorAt(line int, format string, args ...any) error {
	return at(line, fmt.Errorf(format, args...))
}
