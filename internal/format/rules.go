package format

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"satgrid/internal/variant"
	"satgrid/puzzle"
)

// maxTitleLines is how many lines of words may lead into a puzzle.
const maxTitleLines = 12

var cellName = regexp.MustCompile(`(?i)\br\d+c\d+\b`)

// readRules consumes the rule lines under a puzzle. If the puzzle was readable
// it adds them to the record and checks them.
func (r *Reader) readRules(record *Record, readable bool) *Error {
	grace := gridGrace
	if record.Style.Line {
		grace = lineGrace
	}
	var numbers []int // of the lines read here
	size := 0
	for {
		l := r.peek(0, grace)
		r.hurried = l == nil && !r.scanner.done
		if l == nil {
			break
		}
		if l.kind == endLine || l.isVoid() || l.stroke != "" {
			// A frame or an empty row is passed only if no grid needs it.
			next := r.peek(1, grace)
			if l.kind != endLine && (next == nil || next.kind == rowLine && !next.isVoid()) {
				r.hurried = next == nil && !r.scanner.done
				break
			}
			if next != nil {
				next.gap = next.gap || l.gap || l.kind == endLine || l.isVoid()
			}
			r.consume(1)
			continue
		}
		if !l.isWords() || !r.isRule(numbers != nil) {
			break
		}
		r.expectRules = true
		if size += l.size + 1; size <= maxText {
			record.Rules, numbers = append(record.Rules, l.text), append(numbers, l.number)
		}
		r.consume(1)
	}
	if size > maxText {
		return errorAt(record.Source.Line, "the rule lines are past %s", textLimit)
	}
	if !readable || len(record.Rules) == 0 {
		return nil
	}
	return checkRules(record, numbers)
}

// checkRules checks a record's rules, the last of which came from the lines
// with the given numbers.
func checkRules(record *Record, numbers []int) *Error {
	_, err := record.Puzzle()
	if err == nil {
		return nil
	}
	at := record.Source.Line
	if bad, ok := errors.AsType[*variant.LineError](err); ok {
		if i := bad.Index - (len(record.Rules) - len(numbers)); i >= 0 {
			at = numbers[i]
			if text := record.Rules[bad.Index]; isCapitalised(text) || !variant.IsRule(text) {
				return errorAt(at, "%v; if the line is no rule, start it with #", err)
			}
		}
	}
	return errorAt(at, "%v", err)
}

// isRule decides whether the words in the next line belong to the puzzle above
// them. Words right under a puzzle do, unless they lead into another.
func (r *Reader) isRule(afterRules bool) bool {
	l := r.ahead[0]
	if l.kind == ruleLine {
		series := r.continuesTitles(l)
		// Outside a series, only a line nearer the next puzzle is its title.
		return !series && !l.gap || !r.isVariantTitle(l) || !series && r.ahead[1].gap
	}
	if r.continuesTitles(l) || headerLine.MatchString(l.text) {
		return false
	}
	if l.gap {
		next := r.peek(1, gridGrace)
		return next != nil && next.kind == ruleLine && !next.gap && isSureRule(next.text)
	}
	if afterRules && !isCapitalised(l.text) {
		return true
	}
	next := r.peek(1, forever)
	return !r.leadsToPuzzle() || next.gap && !(r.title != "" && isCapitalised(l.text))
}

// isVariantTitle reports whether l names a variant as a title does: "Killer 3".
func (r *Reader) isVariantTitle(l *line) bool {
	return isCapitalised(l.text) && !isSureRule(l.text) && r.leadsToPuzzle()
}

// continuesTitles reports whether l starts as the last puzzle's title did.
func (r *Reader) continuesTitles(l *line) bool {
	word, _, _ := strings.Cut(l.text, " ")
	last, _, _ := strings.Cut(r.title, " ")
	return last != "" && strings.TrimRight(word, "0123456789") == strings.TrimRight(last, "0123456789")
}

// leadsToPuzzle reports whether only a few lines of title stand between the
// next line and a puzzle.
func (r *Reader) leadsToPuzzle() bool {
	for i := 1; i <= maxTitleLines; i++ {
		l := r.peek(i, forever)
		if l == nil || l.kind == ruleLine && (!isCapitalised(l.text) || isSureRule(l.text)) {
			return false
		}
		if !l.isWords() && l.kind != endLine && l.stroke == "" && !l.isVoid() {
			return true
		}
	}
	return false
}

// lateRules consumes rule lines whose puzzle has been returned without them.
func (r *Reader) lateRules() *Error {
	first := r.ahead[0]
	r.expectRules = true
	r.readRules(&Record{}, false)
	r.records-- // they are part of a record that has been counted
	return errorAt(first.number, "the rule %.40q came after its puzzle was answered without it: use --input variant to wait for rules", first.text)
}

// isSureRule reports whether text cannot be a title or a rating: it names
// cells, or is a complete rule.
func isSureRule(text string) bool {
	if text = withoutBullet(text); text == "" || !isLetter(upper(text[0])) || !variant.IsRule(text) {
		return false
	}
	_, err := variant.Parse(puzzle.Sudoku(9), []string{text})
	return err == nil || cellName.MatchString(text)
}

func isCapitalised(text string) bool { return text != "" && !unicode.IsLower([]rune(text)[0]) }
