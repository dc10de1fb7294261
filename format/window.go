package format

import (
	"io"
	"slices"
	"strings"

	"satgrid/internal/text"
)

// A window holds the lines that have been read and not yet taken. It keeps a
// transcript of those taken last, from which records get their text.
type window struct {
	stream *text.Stream
	ended  bool // nothing more will be read
	number int  // of the last line read
	cut    bool // that line goes on in another piece

	lines []*line // in their order
	ahead []*line // those of them that are not passive
	cost  int     // of lines, in bytes
	last  *line   // the last line taken that is not passive

	// These say what stands above the next line to be read.
	gap, apart bool

	transcript []byte
	forgotten  int // bytes that have been dropped from its start
	top        int // the offset of the frames right above the first line, or of that line
}

const (
	// maxWindow bounds the memory of looking ahead. A grid within the limit fits.
	maxWindow = 2 * maxText
	// lineCost is what a line costs the window beyond its text.
	lineCost = 100
)

// canRead reports whether there is both more input and room for it. Nothing is
// read past a line that comes in pieces until it has been taken.
func (w *window) canRead() bool {
	holdsPiece := w.cut && len(w.lines) > 0
	return !w.ended && w.cost <= maxWindow && !holdsPiece
}

// read adds the next line, or notes the end of the input. A failure to read is
// the last line.
func (w *window) read() {
	raw, cut, err := w.stream.Next()
	if err != nil {
		w.ended = true
	}
	if err == io.EOF {
		return
	}
	var l *line
	if w.cut {
		l = &line{number: w.number, raw: raw, begun: true}
	} else {
		w.number++
		l = newLine(w.number, raw)
	}
	if err != nil {
		l.setFault(err)
	}
	l.cut = cut
	w.cut = cut
	w.lines = append(w.lines, l)
	w.cost += len(raw) + lineCost

	switch l.kind {
	case blankLine:
		w.gap = true
		w.apart = true
	case commentLine:
		w.apart = true
	case frameLine:
		// A frame changes nothing between the lines around it.
	default:
		l.gap = w.gap
		l.apart = w.apart
		w.gap = false
		w.apart = false
		w.ahead = append(w.ahead, l)
	}
}

// unread puts lines that are not passive in front of the others.
func (w *window) unread(lines []*line) {
	w.lines = slices.Concat(lines, w.lines)
	w.ahead = slices.Concat(lines, w.ahead)
	for _, l := range lines {
		w.cost += len(l.raw) + lineCost
	}
}

// setApart sets the next line apart from what was taken, as a comment would, or
// with gap as a blank line would.
func (w *window) setApart(gap bool) {
	if len(w.ahead) == 0 {
		w.apart = true
		w.gap = w.gap || gap
		return
	}
	next := w.ahead[0]
	next.apart = true
	next.gap = next.gap || gap
}

// take moves past the first line, or past the first piece of one that is cut.
func (w *window) take() *line {
	l := w.lines[0]
	w.lines = withoutFirst(w.lines)
	w.cost -= len(l.raw) + lineCost
	if len(w.ahead) > 0 && w.ahead[0] == l {
		w.ahead = withoutFirst(w.ahead)
		w.last = l
	}
	w.record(l.raw)
	if !l.cut {
		w.record("\n")
	}
	if l.kind != frameLine {
		w.top = w.offset()
	}
	return l
}

// withoutFirst keeps the array of a queue that becomes empty, since in a long
// list of puzzles it does so at every line.
func withoutFirst(queue []*line) []*line {
	queue[0] = nil
	if len(queue) == 1 {
		return queue[:0]
	}
	return queue[1:]
}

// takeThrough takes the lines up to and including last.
func (w *window) takeThrough(last *line) {
	for w.lines[0] != last {
		w.take()
	}
	w.take()
}

// advance moves past the first n bytes of the first line, and past its end if
// nothing is left of it.
func (w *window) advance(n int) {
	l := w.lines[0]
	if n == len(l.raw) {
		w.take()
		return
	}
	if n == 0 {
		return
	}
	w.record(l.raw[:n])
	w.top = w.offset()
	w.cost -= n
	l.raw = l.raw[n:]
	l.text = ""
	l.begun = true
	if !l.isPassive() {
		l.kind = unclassified
	}
}

// mendCut joins what is left of a piece of a line to the next piece, so that
// anything within the limit is in one piece.
func (w *window) mendCut() {
	start := w.lines[0]
	if !start.cut || len(start.raw) >= maxText || w.ended {
		return
	}
	w.read()
	if len(w.lines) == 1 {
		start.cut = false // the input has ended
		return
	}
	rest := w.lines[1]
	rest.raw = start.raw + rest.raw
	w.lines = withoutFirst(w.lines)
	w.ahead = withoutFirst(w.ahead)
	w.cost -= lineCost
}

// offset returns how many bytes have been taken.
func (w *window) offset() int { return w.forgotten + len(w.transcript) }

func (w *window) record(taken string) {
	if len(w.transcript) > 3*maxText {
		w.forget(w.offset() - maxText - maxText/2) // no record is that long
	}
	w.transcript = append(w.transcript, taken...)
}

// between returns the text between two offsets, as far as it is not forgotten.
func (w *window) between(start, end int) string {
	return string(w.transcript[max(start-w.forgotten, 0):max(end-w.forgotten, 0)])
}

// asWritten is between, with each line ended as the input ends it.
func (w *window) asWritten(start, end int) string {
	if w.stream.CRLF {
		return strings.ReplaceAll(w.between(start, end), "\n", "\r\n")
	}
	return w.between(start, end)
}

// forget drops the transcript before an offset. So that this takes linear time,
// it waits until that is at least a third of it.
func (w *window) forget(before int) {
	n := before - w.forgotten
	if n > 0 && 3*n >= len(w.transcript) {
		w.transcript = append(w.transcript[:0], w.transcript[n:]...)
		w.forgotten = before
	}
}

// erase drops the transcript from an offset on, as if that text had not been there.
func (w *window) erase(from int) {
	w.transcript = w.transcript[:max(from-w.forgotten, 0)]
	w.top = w.offset()
}
