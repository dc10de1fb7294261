package format

import (
	"cmp"
	"io"
	"iter"
	"time"

	"satgrid/internal/text"
)

// split yields the blocks of in. No line that may be cells or a rule is left out
// of them, except a table's header and the player's state in a .sdk file.
// It yields nil when the input falls silent.
func split(file string, in io.Reader, x *syntax) iter.Seq[*block] {
	return func(yield func(*block) bool) {
		s := &splitter{
			syntax:  x,
			window:  window{stream: text.NewStream(in)},
			file:    file,
			yield:   yield,
			silence: pauseAfterGrid,
			patient: x.Input == InputVariant,
		}
		s.run()
	}
}

// A splitter gathers lines into blocks. It holds each block back until the next
// starts or the input pauses, since rules, a region map or a solution may follow.
type splitter struct {
	*syntax
	window
	file    string
	yield   func(*block) bool
	stopped bool // no more blocks are wanted

	heading heading  // what stands above the next block
	held    *pending // nil at the start, and after a pause
	blocks  int      // held so far
	title   string   // of the last of them
	hasText bool     // there has been a line that is not passive

	// Each of these belongs to the file that is named beside it.
	silence     time.Duration // how long the input must be silent to pause; split_pause.go
	patient     bool          // rules are expected, so a pause needs a blank line; split_pause.go
	answered    bool          // the last block was released at a pause; split_pause.go
	counts      counts        // for numbers that count the puzzles; split_numbers.go
	table       *tableRun     // the table whose rows are being taken, or nil; split_table.go
	inDataSet   bool          // values in brackets are records, and not stray text; split_brackets.go
	statesAbove bool          // the input has shown a header; split_board.go
	inSDK       bool          // the input has shown itself to be a .sdk file; split_words.go
}

// A pending is a block that may yet get more lines, and what only the splitter
// needs to know of it.
type pending struct {
	block
	start, end int      // of its text in the window's transcript
	under      []byte   // the text that follows it, if it is a value in brackets
	ruleBytes  int      // the length of its rule lines
	labels     []string // its cells, if they look like a region map
	awaitsMap  bool     // its region map may be the lines in hand
	standing            // how it relates to the blocks around it
}

// run splits the whole input, or as much as is wanted.
func (s *splitter) run() {
	for !s.stopped {
		l := s.lineAt(0, true)
		if l == nil {
			break
		}
		s.step(l)
	}
	if err := s.faultAtEnd(); err != nil {
		s.heading = heading{}
		p := s.openAt(noForm, err.Source.Line)
		p.err = err
		p.doubtful = true
		s.hold(p)
	}
	s.release()
}

// step takes l, the first line in the window, and any that belong with it. To take
// a line is to move past it for good.
func (s *splitter) step(l *line) {
	if s.table != nil && s.takeTableRow(l) {
		return
	}
	if l.isPassive() {
		s.takePassive(l)
		return
	}
	s.hasText = true
	s.silence = pauseAfterGrid
	s.classify(l)
	switch l.kind {
	case faultLine:
		s.takeFault(l)
	case codeLine:
		s.takeCode(l, l.form)
	case listLine:
		s.takeBrackets(l)
	case tagLine:
		s.takeMarkup()
	case unreadLine:
		s.takeUnread(l)
	case asideLine:
		s.takeAside(l)
	default:
		for _, take := range textSteps {
			if take(s, l) {
				break
			}
		}
	}
}

// textSteps are tried in order on a line of words or cells. Each looks at the
// line and if need be at those after it, and then either takes what belongs
// together or takes nothing and returns false. The last takes any line.
var textSteps = []func(*splitter, *line) bool{
	(*splitter).takeBoard,
	(*splitter).takeRegionMap,
	(*splitter).takeSureRule,
	(*splitter).takeSection,
	(*splitter).takePLS,
	(*splitter).takeBenchmarkSize,
	(*splitter).takeSamurai,
	(*splitter).takeCellList,
	(*splitter).takeNumbers,
	(*splitter).takeDeletion,
	(*splitter).takeTableStart,
	(*splitter).takeDecoration,
	(*splitter).takeGrid,
	(*splitter).takeWords,
}

// takePassive takes a blank line, a comment or a frame. A frame right under a
// grid is part of its text.
func (s *splitter) takePassive(l *line) {
	closesHeld := l.kind == frameLine && s.held != nil && s.held.end == s.offset()
	s.take()
	if closesHeld {
		s.held.end = s.offset()
	}
}

// open returns a block that starts with l, which is the first line. The caller
// takes its lines, and then holds it.
func (s *splitter) open(f form, l *line) *pending {
	p := s.openAt(f, l.number)
	p.attached = !l.apart && s.heading.isEmpty()
	return p
}

// openAt returns a block that starts at a line number.
func (s *splitter) openAt(f form, number int) *pending {
	return &pending{
		block: block{syntax: s.syntax, source: Source{File: s.file, Line: number}, form: f},
		start: s.top,
	}
}

// hold releases the held block, and holds p, whose lines have just been taken. If p
// is the held block's solution or a stray part of it, the two are joined instead.
func (s *splitter) hold(p *pending) {
	p.end = s.offset()
	s.table = nil
	if p.title == "" {
		p.title = s.heading.title
	}
	joined := s.joinAsSolution(p) || s.joinAsStray(p)
	if !joined {
		s.joinRegionsAbove(p)
		s.applyHeading(p)
	}
	s.heading = heading{}
	if joined {
		return
	}
	s.noteNeighbours(p)
	s.release()
	s.held = p
	s.blocks++
	s.title = p.title
	s.answered = false
}

// release yields the held block, if there is one.
func (s *splitter) release() {
	p := s.held
	s.held = nil
	if p == nil || s.stopped {
		return
	}
	if p.form == valueForm {
		p.text = string(p.under) // its decoder knows its own text
	} else {
		p.text = s.asWritten(p.start, p.end)
	}
	s.forget(p.start)
	if !s.yield(&p.block) {
		s.stop()
	}
}

// stop ends the splitting. The step that is under way ends with the lines in hand.
func (s *splitter) stop() {
	s.stopped = true
	s.ended = true
}

// extendHeld makes what has been taken since an offset part of the held block's text.
func (s *splitter) extendHeld(from int) {
	p := s.held
	p.end = s.offset()
	if p.form == valueForm && len(p.under) <= maxText {
		p.under = append(p.under, s.between(from, p.end)...)
	}
}

// puzzleSize returns the size of the first puzzle in p, or 0 if it has none.
func (p *pending) puzzleSize() int {
	if p.size > 0 && p.form != cellListForm {
		return p.size
	}
	drafts := p.decodeCells()
	if len(drafts) == 0 {
		return 0
	}
	return drafts[0].size
}

// refuse takes the lines from the first through last as one block with an error.
func (s *splitter) refuse(last *line, err error) {
	p := s.open(noForm, s.lines[0])
	p.err = err
	s.takeThrough(last)
	s.hold(p)
}

// abort reports a fault after which no record can be found with confidence.
func (s *splitter) abort(number int, err error) {
	p := s.openAt(noForm, number)
	p.err = err
	p.start = s.offset()
	s.heading = heading{}
	s.hold(p)
	s.release()
	s.stop()
}

// takeFault takes a faultLine as a block with its error. Input that is not text ends there.
func (s *splitter) takeFault(l *line) {
	if l.err == errNotText || l.err == errZipFile {
		s.abort(l.number, l.err)
		return
	}
	p := s.open(noForm, l)
	p.err = l.err
	piece := s.take()
	for piece.cut && s.lineAt(0, true) != nil {
		piece = s.take()
	}
	if len(l.raw) > maxText {
		p.start = s.offset() // its text is not kept
	}
	s.hold(p)
}

// takeCode takes a line that is a puzzle in another program's code.
func (s *splitter) takeCode(l *line, f form) {
	p := s.open(f, l)
	p.body = l.code()
	s.take()
	s.hold(p)
	if f != linkForm {
		s.silence = pauseAfterLine
	}
}

// faultAtEnd returns what is wrong with the input ending here, or nil.
func (s *splitter) faultAtEnd() *Error {
	err := cmp.Or(s.heading.fault, s.numbersAtEnd())
	if err == nil && s.blocks == 0 && s.hasText {
		err = errorAt(1, "%w: %s", ErrNoPuzzle, knownForms)
	}
	fault, _ := err.(*Error)
	return fault
}
