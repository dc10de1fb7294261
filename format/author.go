package format

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/lazy"
)

// This file reads and writes the line "author: NAME". A name that would pass for a
// rule, a puzzle or a comment is written in quotes, with Go's escapes.

const authorPrefix = "author: "

var authorRemark = lazy.Regexp(`^(?i:author) ?:`)

// author returns the name on a line that has been classified, or "" if it has none.
func (l *line) author() string {
	if l.kind != asideLine || !authorRemark().MatchString(l.text) {
		return ""
	}
	if name, ok := quotedAuthor(l.raw); ok {
		return name
	}
	_, name, _ := strings.Cut(l.title(), ":")
	return strings.TrimSpace(name)
}

// quotedAuthor returns the name on a line that has it in quotes.
func quotedAuthor(raw string) (name string, ok bool) {
	if !strings.HasPrefix(raw, authorPrefix+`"`) {
		return "", false
	}
	name, err := strconv.Unquote(strings.TrimSpace(raw[len(authorPrefix):]))
	return name, err == nil
}

func hasQuotedAuthor(raw string) bool {
	_, ok := quotedAuthor(raw)
	return ok
}

// authorLine returns the line that reads back as a name, with its end.
func authorLine(name string) string {
	plain := newLine(0, authorPrefix+name)
	newSyntax(Options{}).classify(plain)
	if !isPlainText(name) || plain.author() != name {
		name = strconv.Quote(name)
	}
	return authorPrefix + name + "\n"
}

// isPlainText reports whether a terminal would only show s, and not act on any of it.
func isPlainText(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
}

// takeAuthor takes a line that names an author. That is the author of the puzzle above,
// unless the line is part of the next one's heading.
func (s *splitter) takeAuthor(l *line, name string) {
	start := s.offset()
	headsNext := s.authorHeadsNext(l)
	s.take()
	switch {
	case headsNext:
		s.heading.author = name
	case s.held != nil:
		s.held.author = name
		s.extendHeld(start)
	}
	s.setApart(l.gap)
}

// authorHeadsNext reports whether l, the first line, is about the puzzle below it.
func (s *splitter) authorHeadsNext(l *line) bool {
	if !s.isUnderPuzzle() {
		return true
	}
	hasAuthor := s.held != nil && s.held.author != "" // as when each stands above its grid
	if !l.gap && !hasAuthor {
		return false
	}
	return s.leadsToPuzzle(false) && !s.hasGapUnder()
}
