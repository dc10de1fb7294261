package format

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
)

// This file has what can be told of text that is not cells.

// notComment matches the lines that start with "#" and are no comment: a numbered
// puzzle, or a spreadsheet's error in a first cell.
var notComment = lazy.Regexp(`^#(?:\d{1,9}[,;\t]|\d{1,9}\W(?:\S*?[,;\t]|.*?[\d.]{16})` +
	`|N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))`)

func isComment(text string) bool {
	if strings.HasPrefix(text, "#") {
		return !notComment().MatchString(text[:min(len(text), maxHead)])
	}
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%")
}

// floorDivision matches an expression that divides as Python does. It must reach
// the rule's parser, which refuses it, and not lose its end as a comment.
var floorDivision = lazy.Regexp(`(?i)\brequire\b[^#]*?//\s*(?:[-(\d]|r\d+c\d|(?:abs|min|max|count)\()`)

// withoutComment returns text up to its first comment.
func withoutComment(text string) string {
	if before, _, found := strings.Cut(text, "//"); found && !floorDivision().MatchString(text) {
		text = before
	}
	for start := 0; ; {
		n := strings.IndexByte(text[start:], '#')
		if n < 0 {
			return text
		}
		i := start + n
		afterSpace := i > 0 && text[i-1] == ' '
		if afterSpace || isComment(text[i:]) {
			return text[:i]
		}
		start = i + 1
	}
}

var endTags = lazy.Regexp(`^([^<>]+)(?:</\w+>|<br ?/?>)+\s*$`)

// withoutEndTags removes the markup that ends a line of text in a web page.
func withoutEndTags(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	return endTags().ReplaceAllString(text, "$1")
}

// isFrame reports whether text is a line drawn between bands. A short run of one
// character may be a row of blanks, and is left to its grid.
func isFrame(text string) bool {
	// Nearly every puzzle has a 1, which is much quicker to look for.
	if text == "" || strings.Contains(text, "1") || strings.Trim(text, "+=-_*.:'`~| \t") != "" {
		return false
	}
	for _, stroke := range []string{"-", "_", "*"} {
		if !strings.Contains(text, strings.Repeat(stroke, 3)) {
			continue
		}
		hasCorners := strings.Trim(text, stroke+"| \t") != ""
		tooLongForRow := strings.Count(text, stroke) > maxCompact && !strings.Contains(text, " ")
		if hasCorners || tooLongForRow {
			return true
		}
	}
	return strings.ContainsAny(text, "+=`")
}

// trimField removes what a spreadsheet puts around the only field of a line.
func trimField(text string) string {
	text = strings.Trim(text, "\t ,;")
	inner, quoted := strings.CutPrefix(text, `"`)
	if quoted && strings.Count(inner, `"`) == 1 {
		return strings.TrimSuffix(inner, `"`)
	}
	return text
}

// title returns a wordsLine as its author wrote it, less any comment.
func (l *line) title() string {
	title := trimField(strings.TrimLeft(withoutComment(withoutEndTags(l.raw)), "> "))
	if title == "" || l.address {
		return l.text
	}
	return title
}

// mayBeRule reports whether text names cells or a variant.
func mayBeRule(text string) bool {
	_, likeness := rules.Recognise(strings.TrimSpace(text))
	return likeness > rules.Unlike
}

// isPlainlyRule reports whether text of a given likeness is a rule, even a faulty
// one. A capitalised name of a variant may be a title.
func isPlainlyRule(text string, likeness rules.Likeness) bool {
	if likeness == rules.Likely {
		return !isCapitalised(text)
	}
	return likeness >= rules.Sure
}

// isCapitalised reports whether the first letter or digit of text is not in lower case.
func isCapitalised(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	first, _ := utf8.DecodeRuneInString(text)
	return !unicode.IsLower(first)
}

var (
	// word is two letters side by side, other than two crosses for blanks.
	word = lazy.Regexp(`(?i)[a-wyz][a-z]|[a-z][a-wyz]`)

	solutionTitle = lazy.Regexp(`^\W*(?i:(?:the )?(?:solution|answer|solved)(?: grid| is| \d+)?)\W*$`)
	placeholder   = lazy.Regexp(`^(?i:n/?a|<na>|nan|null|none|nil|undefined|missing|todo|tbd|` +
		`\\N|""|#n/a|#[a-z/0]+[!?])$`)

	// normalRules is the sentence with which setters say that the usual rules hold.
	normalRules = lazy.Regexp(`^\W*(?i:(?:rules ?: *)?(?:normal|standard|classic|regular|usual) ` +
		`(?:\d+ ?x ?\d+ )?sudoku rules(?: apply)?)(?:[.!]\s*|\W*$)`)
)

// isPlaceholder reports whether text is what programs and people write where a
// value is missing.
func isPlaceholder(text string) bool { return len(text) < 12 && placeholder().MatchString(text) }

// withoutNormalRules removes "Normal sudoku rules apply." from the start of text.
func withoutNormalRules(text string) string {
	return text[len(normalRules().FindString(text)):]
}

// saysNormalRules reports whether text says only that the usual rules hold.
func saysNormalRules(text string) bool { return text != "" && withoutNormalRules(text) == "" }

var (
	dateOrTime = lazy.Regexp(`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d:\d\d(?::\d\d)?`)
	digitRun   = lazy.Regexp(`\d+`)
	letterRun  = lazy.Regexp(`\pL{2,}`)
)

// countFigures returns how many numbers and signs of comparison there are in
// text, or 0 if they do not outnumber its words. A title has few or none.
func countFigures(text string) int {
	text = dateOrTime().ReplaceAllString(text[:min(len(text), maxHead)], "")
	words := len(letterRun().FindAllString(text, -1))
	figures := len(digitRun().FindAllString(text, -1))
	for _, sign := range []string{"<", ">", "^"} {
		figures += strings.Count(text, sign)
	}
	if figures <= words {
		return 0
	}
	return figures
}
