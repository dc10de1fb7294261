package format

import "time"

// This file is how the splitter looks ahead in input that may be a pipe. A puzzle
// must be answered when its writer stops to wait, though a rule might still
// follow. So a silence of some length, a pause, releases the held block.
//
// The splitter is patient if rules are expected, because the options say so or
// the input has shown one. Only a silence after a blank line is then a pause.
// Once a block has been answered at a pause, a rule for it is an error.

// These are how long the input must be silent to count as a pause.
const (
	pauseAfterLine = 50 * time.Millisecond
	pauseAfterGrid = 250 * time.Millisecond
)

// lull is a silence long enough that no finished block should wait for more input.
const lull = time.Millisecond

const cameLate = "came after its puzzle was answered without it: use --input variant to wait for rules"

// peek returns the line i places ahead, not counting passive lines. It returns
// nil at the end of the input or of the window.
func (s *splitter) peek(i int) *line { return s.look(i, true) }

// glance is peek for a line that the puzzle can do without. At a pause it
// returns nil.
func (s *splitter) glance(i int) *line { return s.look(i, false) }

// look is peek if it must wait, and otherwise glance.
func (s *splitter) look(i int, wait bool) *line {
	for len(s.ahead) <= i {
		if !s.readMore(wait) {
			return nil
		}
	}
	s.classify(s.ahead[i])
	return s.ahead[i]
}

// lineAt is look for the forms in which any line is text. It counts passive
// lines, and does not classify.
func (s *splitter) lineAt(i int, wait bool) *line {
	for len(s.lines) <= i {
		if !s.readMore(wait) {
			return nil
		}
	}
	return s.lines[i]
}

// inHand returns the next line if it has been read already, and otherwise nil.
func (s *splitter) inHand() *line {
	if len(s.ahead) == 0 {
		return nil
	}
	return s.glance(0)
}

// readMore tries to add a line to the window. It returns false if there is none
// or no room, or if the input pauses and the caller need not wait.
func (s *splitter) readMore(wait bool) bool {
	if !s.canRead() {
		return false
	}
	if s.stream.Pauses(lull) {
		s.announceSilence()
	}
	expectsRule := s.patient && !s.gap
	mayPause := !expectsRule || len(s.ahead) > 0
	if mayPause && s.stream.Pauses(s.silence) {
		if !wait && !expectsRule {
			return false
		}
		s.pause()
		s.announceSilence()
	}
	if s.stopped {
		return false
	}
	s.read()
	return true
}

// pause releases the held block, unless the lines in hand may be its rule or its
// region map.
func (s *splitter) pause() {
	wordsInHand := len(s.ahead) > 0 && s.ahead[0].kind == wordsLine
	if s.held == nil || s.held.awaitsMap || wordsInHand {
		return
	}
	s.release()
	s.answered = true
}

// announceSilence yields nil, so that the blocks so far are not kept waiting for others.
func (s *splitter) announceSilence() {
	if !s.stopped && !s.yield(nil) {
		s.stop()
	}
}
