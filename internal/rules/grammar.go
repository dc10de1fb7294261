package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

// A line has this grammar, where a simple rule starts with a word of the table
// and runs up to the next "and" or "or":
//
//	line        = conjunction { "or" conjunction }
//	conjunction = operand { "and" operand }
//	operand     = "not" operand | "everywhere" [ "wrapped" ] line | simple

// A lineParser reads one line by recursive descent.
type lineParser struct {
	shape   puzzle.Shape
	text    string
	words   []string // in lower case
	offsets []int    // of each word in text
	next    int      // the first word that has not been read

	depth        int  // how many times "not" stands over the next word
	inEverywhere bool // an "everywhere" has been read
}

// parseLine takes one line apart.
func parseLine(shape puzzle.Shape, text string) (Line, error) {
	p := lineParser{shape: shape, text: text}
	end := 0
	for word := range strings.FieldsSeq(text) {
		start := end + strings.Index(text[end:], word)
		end = start + len(word)
		p.words = append(p.words, strings.ToLower(word))
		p.offsets = append(p.offsets, start)
	}
	v, _ := firstVariant(p.words)
	if v == nil && !startsWithLogic(p.words) {
		return Line{}, unknownRule(p.words)
	}
	return p.line()
}

// startsWithLogic reports whether the first word is "not" or "everywhere".
func startsWithLogic(words []string) bool {
	return len(words) > 0 && (words[0] == notWord.word || words[0] == everywhereWord.word)
}

// firstVariant is lookUp for the first simple rule of a line.
func firstVariant(words []string) (v *variant, args []string) {
	for startsWithLogic(words) || (len(words) > 0 && words[0] == wrappedWord) {
		words = words[1:]
	}
	return lookUp(words)
}

// accept reads the next word if it is the given one.
func (p *lineParser) accept(word string) bool {
	if p.next == len(p.words) || p.words[p.next] != word {
		return false
	}
	p.next++
	return true
}

// column returns where a word starts, or the line ends, counting characters from 1.
func (p *lineParser) column(word int) int {
	before := p.text
	if word < len(p.words) {
		before = p.text[:p.offsets[word]]
	}
	return utf8.RuneCountInString(before) + 1
}

func (p *lineParser) line() (Line, error)        { return p.chain(orWord, p.conjunction) }
func (p *lineParser) conjunction() (Line, error) { return p.chain(andWord, p.operand) }

// chain reads one or more operands with a word between them. A lone operand is
// returned as it is.
func (p *lineParser) chain(joiner *variant, operand func() (Line, error)) (Line, error) {
	var operands []Line
	for {
		l, err := operand()
		if err != nil {
			return Line{}, err
		}
		operands = append(operands, l)
		if !p.accept(joiner.word) {
			break
		}
	}
	if len(operands) == 1 {
		return operands[0], nil
	}
	return compound(joiner, "", operands)
}

func (p *lineParser) operand() (Line, error) {
	switch {
	case p.accept(notWord.word):
		return p.negation()
	case p.accept(everywhereWord.word):
		return p.everywhere()
	}
	return p.simple()
}

func (p *lineParser) negation() (Line, error) {
	p.depth++
	if p.depth > maxDepth {
		return Line{}, errorAt(p.column(p.next-1), `"not" is past the limit of %d levels deep`, maxDepth)
	}
	l, err := p.operand()
	if err != nil {
		return Line{}, err
	}
	p.depth--
	return compound(notWord, "not ", []Line{l})
}

func (p *lineParser) everywhere() (Line, error) {
	if p.inEverywhere {
		return Line{}, errorAt(p.column(p.next-1), `one "everywhere" covers the rest of its line`)
	}
	p.inEverywhere = true
	// The cells that follow only show a pattern to be moved about, so they may be void.
	p.shape = withoutVoids(p.shape)
	prefix := "everywhere "
	wraps := p.accept(wrappedWord)
	if wraps {
		prefix = "everywhere wrapped "
	}
	operand, err := p.line()
	if err != nil {
		return Line{}, err
	}
	l, err := compound(everywhereWord, prefix, []Line{operand})
	l.wraps = wraps
	return l, err
}

// compound returns the line that "not", "and", "or" or "everywhere" makes of its
// operands. Its text is the prefix, and then theirs with the word between them.
func compound(v *variant, prefix string, operands []Line) (Line, error) {
	l := Line{Word: v.word, Operands: operands, variant: v}
	var texts []string
	for _, operand := range operands {
		if !operand.mayBeJoined() {
			return Line{}, fmt.Errorf("%s: it takes only rules that name their cells, and not %q", v.word, operand.Word)
		}
		l.Cells = append(l.Cells, operand.Head...)
		l.Cells = append(l.Cells, operand.Cells...)
		texts = append(texts, operand.text)
	}
	if len(l.Cells) > maxSpeltWords {
		return Line{}, errManyMentions
	}
	l.text = prefix + strings.Join(texts, " "+v.word+" ")
	l.Name = l.shortName()
	return l, nil
}

// mayBeJoined reports whether l can be an operand of a compound line.
func (l Line) mayBeJoined() bool {
	namesCells := l.variant.syntax.listsCells || l.IsOwn()
	return namesCells && !l.variant.shapesBoard
}

// simple finds the variant that the next words start with, and has the variant's
// syntax read the rest of them.
func (p *lineParser) simple() (Line, error) {
	first := p.next
	length := slices.IndexFunc(p.words[first:], func(word string) bool {
		return word == andWord.word || word == orWord.word
	})
	if length < 0 {
		length = len(p.words) - first
	}
	if length == 0 {
		return Line{}, errorAt(p.column(first), "a rule is missing after %q", p.words[first-1])
	}
	p.next += length
	words := p.words[first:p.next]

	v, args := lookUp(words)
	if p.isBracketedOperand(v, words) {
		return Line{}, errorAt(p.column(first), "%w", errBracketedRules)
	}
	if v == nil {
		return Line{}, p.inOperand(first, unknownOperand(words))
	}
	l := Line{Word: v.word, Look: v.look, variant: v, text: strings.Join(words, " ")}
	firstArg := p.next - len(args)
	if v.syntax.hasPattern && len(args) > 0 {
		// Letter case matters in a pattern, so it is taken from the text again.
		l.Pattern = p.source(firstArg, firstArg+1)
		l.text = strings.Replace(l.text, args[0], l.Pattern, 1)
	}
	if v.syntax.isExpression && len(args) > 0 {
		var err error
		source := strings.ToLower(p.source(firstArg, p.next))
		l.expression, l.Cells, err = parseExpression(p.shape, source, p.column(firstArg))
		if err != nil {
			return Line{}, v.explain(err)
		}
	}
	shape := p.shape
	if v.shapesBoard {
		shape = withoutVoids(shape) // it may name the cells that it makes void
	}
	if err := v.syntax.read(&l, shape, args); err != nil {
		return Line{}, p.inOperand(first, v.explain(err))
	}
	l.Name = l.shortName()
	return l, nil
}

// brackets are those with which a user may try to group rules.
const brackets = "()[]{}"

var errBracketedRules = errors.New(`brackets do not group rules: "not" binds most tightly, then "and", then "or"`)

// isBracketedOperand reports whether the words of a simple rule are part of a longer
// line, and have a bracket that is in no pattern or expression. v is their variant, or nil.
func (p *lineParser) isBracketedOperand(v *variant, words []string) bool {
	isWholeLine := len(words) == len(p.words)
	if isWholeLine {
		return false
	}
	if v == nil {
		v, _ = firstVariant(lowerWords(strings.TrimLeft(strings.Join(words, " "), brackets)))
		return v != nil && strings.ContainsAny(words[0], brackets)
	}
	ownsBrackets := v.syntax.hasPattern || v.syntax.isExpression
	return !ownsBrackets && strings.ContainsAny(strings.Join(words, ""), brackets)
}

// source returns some of the words as they are written, with their spacing.
func (p *lineParser) source(from, to int) string {
	end := len(p.text)
	if to < len(p.words) {
		end = p.offsets[to]
	}
	return strings.TrimSpace(p.text[p.offsets[from]:end])
}

// inOperand gives an error the column of the simple rule just read, which starts at
// the word first. A rule that is the whole line needs no column.
func (p *lineParser) inOperand(first int, err error) error {
	if first == 0 && p.next == len(p.words) {
		return err
	}
	return errorAt(p.column(first), "%w", err)
}

// unknownOperand is unknownRule for what follows "not", "and", "or" or "everywhere".
func unknownOperand(words []string) error {
	looksLikeExpression := strings.ContainsAny(strings.Join(words, ""), "<>=") && !isAllLetters(words[0])
	if looksLikeExpression {
		return fmt.Errorf(`a rule starts with its name: write "require" again, or join conditions with && and ||`)
	}
	return unknownRule(words)
}
