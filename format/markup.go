package format

import (
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
)

var (
	tagStart = lazy.Regexp(`^\s*<(?:[?!/]|[A-Za-z][\w-]*(?:[\s/>]|$))`)
	// An element is a line with one run of text between tags, which reads as that text.
	element  = lazy.Regexp(`^\s*(?:<[A-Za-z][^<>/]*>)*([^<>]+)(?:</\w+>|<br ?/?>)+\s*$`)
	gameData = lazy.Regexp(`^\s*<game\b[^>]*\bdata\s*=\s*["']([^"']*)`)
)

func opensMarkup(l *line) bool {
	if !strings.HasPrefix(strings.TrimSpace(l.raw), "<") || !tagStart().MatchString(l.raw[:min(len(l.raw), 200)]) || isPlaceholder(l.text) {
		return false
	}
	if inner := withoutTags(l.text); inner != l.text {
		_, likeness := rules.Recognise(inner)
		isRow := len(splitRow(inner).cells) >= 9 && !word().MatchString(inner) && !date().MatchString(inner)
		return likeness < rules.Sure && !isRow
	}
	return !mayBeRule(l.text) || strings.Contains(l.text, "=") || strings.Count(l.text, "<") > 1
}

func withoutTags(text string) string {
	if strings.HasSuffix(text, ">") && !strings.Contains(text, "<game") {
		if m := element().FindStringSubmatch(text); m != nil {
			return m[1]
		}
	}
	return text
}

// markup reads a tag and the text after it. OpenSudoku keeps each puzzle in the
// data attribute of a game tag.
func (p *parser) markup(l *line) bool {
	if l.kind != tagLine {
		return false
	}
	closer, tag, number := ">", "", l.number
	if strings.HasPrefix(strings.TrimSpace(l.raw), "<!--") {
		closer = "-->"
	}
	for closed := false; !closed; {
		rest, ok := p.rest()
		var part string
		part, _, closed = strings.Cut(rest, closer)
		if tag += part + " "; len(tag) > maxText {
			p.abort(errorAt(number, "the tag is past %s", textLimit))
			return true
		} else if !ok {
			p.abort(errorAt(number, "the tag that starts here is not closed"))
			return true
		}
		l = p.ahead[0]
		p.advance(min(len(part)+len(closer), len(rest)), frameRole)
	}
	if m := gameData().FindStringSubmatch(tag); m != nil {
		d := p.fieldDraft(m[1], number)
		d.Text = strings.TrimSpace(tag) + ">"
		p.hold(d)
	}
	if p.last != l {
		p.takeElementText(l)
	}
	return true
}

// takeElementText reads the text up to the next tag. Unless it is a puzzle or a
// rule, it is a name or a date.
func (p *parser) takeElementText(l *line) {
	rest, _ := p.rest()
	text, _, _ := strings.Cut(rest, "<")
	if text == "" {
		return
	}
	inner := &line{number: l.number, raw: text}
	inner.setText(text)
	switch p.lex(inner); {
	case inner.kind == puzzleLine || inner.kind == codeLine:
		d := p.fieldDraft(strings.TrimSpace(text), l.number)
		d.Text = text
		p.hold(d)
	case inner.kind == wordsLine && inner.rule >= rules.Sure && p.held != nil:
		p.held.addRule(inner.text, l.number)
	}
	p.advance(len(text), commentRole)
}
