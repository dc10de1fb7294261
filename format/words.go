package format

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
)

// This file gives words their role: a rule of the puzzle above, the title of
// the puzzle below, or a footer.

// maxTitleLines is how many lines of words may lead into a puzzle.
const maxTitleLines = 12

const cameLate = "came after its puzzle was answered without it: use --input variant to wait for rules"

func (p *parser) sureRule(l *line) bool {
	if l.kind != wordsLine || l.rule < rules.Sure || l.rule == rules.Sure && p.headedTable(l) != nil {
		return false
	}
	p.takeRule(l)
	return true
}

func (p *parser) words(l *line) bool {
	switch under := p.heading.isEmpty() && (p.held != nil || p.hurried); {
	case l.kind == asideLine:
		if p.take(commentRole); under && p.held != nil && remark().MatchString(l.text) && rules.Mentions(l.text) {
			p.held.remark = l.text
		}
		p.partBelow(l.gap || !remark().MatchString(l.text))
	case isPlaceholder(l.text):
		p.refuse(l, errorAt(l.number, "%q stands where a puzzle should be", l.text))
	case p.isLostLink(l):
		p.refuse(l, links.RefuseAddress(l.text))
	case under && p.belongsAbove(l), !under && l.rule == rules.Likely && !p.isVariantTitle(l):
		p.takeRule(l)
	default:
		p.take(titleRole)
		if h := &p.heading; h.title == "" || l.gap {
			h.title, h.first = cmp.Or(trimField(strings.TrimLeft(withoutComment(withoutTags(l.raw)), "> ")), l.text), l
		}
	}
	return true
}

// partBelow sets the next line apart from the puzzle above, as a blank line would.
func (p *parser) partBelow(gap bool) {
	if len(p.ahead) == 0 {
		p.gap, p.apart = p.gap || gap, true
	} else {
		p.ahead[0].gap, p.ahead[0].apart = p.ahead[0].gap || gap, true
	}
}

// takeRule gives l to the puzzle above it. Whatever else it may belong to is refused.
func (p *parser) takeRule(l *line) {
	h, loose := &p.heading, !p.heading.isEmpty() || p.held == nil
	if p.patient = true; p.hurried && h.isEmpty() {
		p.refuse(l, errorAt(l.number, "the rule %.40q %s", l.text, cameLate))
		p.records-- // it is part of a record that has been counted
		return
	}
	if loose && (p.held == nil || p.leadsToPuzzle(true)) && h.fault == nil {
		h.fault = errorAt(l.number, "the rule %.40q has no puzzle above it: rule lines go under their grid", l.text)
	}
	p.take(ruleRole)
	switch d := p.held; {
	case d == nil:
		return
	case loose:
		d.failed(errorAt(l.number, "other text parts the rule %.40q from its puzzle: remove that, or start it with #", l.text))
	case l.rule < rules.Likely || l.rule == rules.Likely && isCapitalised(l.text):
		d.failed(errorAt(l.number, "%s; if the line is no rule, start it with #", strings.TrimSuffix(rules.Refuse(l.bare).Error(), "?")))
	default:
		d.addRule(l.bare, l.number)
	}
	if p.held.last = l; p.held.first == nil {
		p.held.Text = strings.TrimSuffix(p.held.Text, "\n") + "\n" + l.raw
	}
}

// belongsAbove decides whether words that are not surely a rule belong to the
// puzzle above them. Words right under a puzzle do, unless they lead into another.
func (p *parser) belongsAbove(l *line) bool {
	series := p.continuesTitles(l)
	switch {
	case l.rule == rules.Likely:
		// Outside a series, only a line nearer the next puzzle is its title.
		return !series && !l.gap || !p.isVariantTitle(l) || !series && p.ahead[1].gap
	case series || solutionTitle().MatchString(l.text):
		return false
	case l.rule == rules.Mention && (!p.isVariantTitle(l) || !l.gap && p.ahead[1].gap):
		return true
	case l.gap:
		next := p.glance(1)
		return next != nil && next.kind == wordsLine && next.rule >= rules.Sure && !next.gap
	case !p.leadsToPuzzle(false):
		return true
	case isCapitalised(l.text):
		return p.ahead[1].gap && p.title == ""
	}
	return p.ahead[1].gap || p.title == "" || p.held != nil && len(p.held.Rules) > 0
}

// isVariantTitle reports whether l names a variant as a title does: "Killer 3".
func (p *parser) isVariantTitle(l *line) bool {
	return (isCapitalised(l.text) || p.continuesTitles(l)) && p.leadsToPuzzle(false)
}

// continuesTitles reports whether l starts as the last puzzle's title did.
func (p *parser) continuesTitles(l *line) bool {
	word, _, _ := strings.Cut(l.text, " ")
	last, _, _ := strings.Cut(p.title, " ")
	return last != "" && strings.TrimRight(word, "0123456789") == strings.TrimRight(last, "0123456789")
}

// leadsToPuzzle reports whether only a few lines of title, and rules if they
// are allowed, stand between the next line and a puzzle.
func (p *parser) leadsToPuzzle(allowRules bool) bool {
	for i := 1; i <= maxTitleLines; i++ {
		switch l := p.peek(i); {
		case l == nil:
			return false
		case l.kind == wordsLine && !allowRules && (l.rule >= rules.Sure || l.rule == rules.Likely && !isCapitalised(l.text)):
			return false
		case l.kind == wordsLine && links.IsLink(l.text) || l.kind != wordsLine && l.kind != asideLine && !l.isFiller():
			return true
		}
	}
	return false
}

// isCapitalised reports whether the first letter or digit of text is not in lower case.
func isCapitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	return !unicode.IsLower(first)
}

var sectionHead = lazy.Regexp(`^\[/?[A-Za-z][A-Za-z ]*\]$`)

// section reads the heads of a .sdk file, and a forum's [code] marks. After a
// [Puzzle], the other sections hold the player's state, colours and so on.
func (p *parser) section(l *line) bool {
	if !sectionHead().MatchString(l.text) || l.rule >= rules.Likely || solutionTitle().MatchString(l.text) {
		return false
	}
	isPuzzle := strings.EqualFold(l.text, "[Puzzle]")
	p.inSDK = p.inSDK || isPuzzle
	p.take(frameRole)
	for p.inSDK && !isPuzzle {
		if l = p.peek(0); l == nil || l.kind == faultLine || l.rule >= rules.Sure || sectionHead().MatchString(l.text) {
			break
		}
		p.take(commentRole)
	}
	p.partBelow(false)
	return true
}
