package rules

import (
	"errors"
	"fmt"
	regexpsyntax "regexp/syntax"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// A Line is a rule line, taken apart. Its cells are all inside the grid.
type Line struct {
	Name    string // for people; different lines have different names
	Word    string // the variant: "cage", "diagonal up"
	Look    Look
	Number  string          // as written, or empty
	Value   int             // of Number
	Head    []puzzle.Cell   // an arrow's circle, or the cells that a clone copies
	Cells   []puzzle.Cell   // the other cells, in order
	Regions [][]puzzle.Cell // a jigsaw's, or the windows of a windoku
	Groups  [][]puzzle.Cell // Cells, as "=" parts them
	Values  []puzzle.Value  // those that a quad or a oneof lists
	Pattern string          // as written

	entry   *entry
	text    string             // the whole line in lower case, with single spaces
	program *regexpsyntax.Prog // of Pattern
}

// Parse takes rule lines apart for a grid of the given shape, which must be
// valid. An error is a *LineError.
func Parse(shape puzzle.Shape, lines []string) ([]Line, error) {
	parsed, cells := make([]Line, len(lines)), 0
	for i, text := range lines {
		line, err := parseLine(shape, text)
		if err != nil {
			return nil, &LineError{i, err}
		}
		if cells += len(line.Head) + len(line.Cells); cells > maxMentions {
			return nil, &LineError{i, errManyMentions}
		}
		if line.ReplacesBoxes() && slices.ContainsFunc(parsed[:i], Line.ReplacesBoxes) {
			return nil, &LineError{i, fmt.Errorf("%s: the puzzle has its regions already", line.Word)}
		}
		parsed[i] = line
	}
	tellApart(parsed)
	return parsed, nil
}

func parseLine(shape puzzle.Shape, text string) (Line, error) {
	words := strings.Fields(strings.ToLower(text))
	e, args := lookUp(words)
	if e == nil {
		return Line{}, refusal(words)
	}
	line := Line{Word: e.word, Look: e.look, entry: e, text: strings.Join(words, " ")}
	if e.syntax.verbatim && len(args) > 0 {
		line.Pattern = strings.Fields(text)[len(words)-len(args)]
		line.text = strings.Replace(line.text, args[0], line.Pattern, 1)
	}
	args, err := spellOutRanges(shape, args, e.syntax.listsCells())
	if err == nil {
		err = e.syntax.parse(&line, shape, args)
	}
	switch {
	case errors.Is(err, errUsage) && e.syntax.usage == "":
		return Line{}, fmt.Errorf("%s: want %[1]q alone on its line", e.word)
	case errors.Is(err, errUsage):
		return Line{}, fmt.Errorf("%s: want %q", e.word, e.word+" "+e.syntax.usage)
	case err != nil:
		return Line{}, fmt.Errorf("%s: %w", e.word, err)
	}
	line.Name = line.shortName()
	return line, nil
}

// lookUp returns the variant that words start with, or nil, and the other words.
func lookUp(words []string) (*entry, []string) {
	for n := min(len(words), 2); n > 0; n-- {
		word := strings.Join(words[:n], " ")
		if i := slices.IndexFunc(table, func(e entry) bool { return e.word == word }); i >= 0 {
			return &table[i], words[n:]
		}
	}
	return nil, nil
}

// Refuse says why a line that may not be meant as a rule cannot be applied.
func Refuse(line string) error {
	if _, err := parseLine(puzzle.Latin(int(puzzle.MaxValue)), line); err != nil {
		return err
	}
	return fmt.Errorf("the rule %s is not supported", Quote(line))
}

// proseWords is the length from which a line without cells is a sentence.
const proseWords = 4

// otherNames are what setters also call some rules.
var otherNames = map[string]string{"hyper": "windoku", "killer": "cage", "irregular": "jigsaw", "inequality": "less", "futoshiki": "less"}

// refusal names the rule that is not in the table, and what may have been meant.
func refusal(words []string) error {
	if len(words) == 0 {
		return errors.New("the rule line is empty")
	}
	name := words[0]
	if _, err := ParseCell(name); err == nil {
		return errors.New(`a rule starts with its name, as in "less r1c1 r1c2"`)
	}
	if len(words) >= proseWords && !slices.ContainsFunc(words, cellWord().MatchString) && !namesVariant(letters(name)) {
		return fmt.Errorf("the rule %s is not supported: rules in prose are not read", Quote(strings.Join(words, " ")))
	}
	var meant []string
	if word, ok := otherNames[name]; ok {
		meant = append(meant, Quote(word))
	}
	for _, e := range table {
		if strings.HasPrefix(e.word, words[0]+" ") {
			name = strings.Join(words[:min(len(words), 2)], " ")
			meant = append(meant, Quote(e.word))
		} else if e.resembles(words[0]) || e.resembles(strings.Join(words, "")) {
			meant = append(meant, Quote(e.word))
		}
	}
	if len(meant) == 0 {
		return fmt.Errorf("the rule %s is not supported", Quote(name))
	}
	return fmt.Errorf("the rule %s is not supported; did you mean %s?", Quote(name), strings.Join(meant, " or "))
}

// ends returns the two ends of a line, and the cells between them.
func (l Line) Ends() (ends, inner []puzzle.Cell) {
	last := len(l.Cells) - 1
	return []puzzle.Cell{l.Cells[0], l.Cells[last]}, l.Cells[1:last]
}

func (l Line) ReplacesBoxes() bool { return l.Look.Figure == Regions }

// shortName reads like "cage 21 at r1c1".
func (l Line) shortName() string {
	name := strings.TrimSpace(l.Word + " " + shorten(l.Number))
	switch {
	case !l.entry.syntax.listsCells():
		return name
	case l.entry.syntax.pair:
		return fmt.Sprintf("%s between %v and %v", name, l.Cells[0], l.Cells[1])
	case len(l.Head) > 0:
		return fmt.Sprintf("%s at %v", name, l.Head[0])
	}
	return fmt.Sprintf("%s at %v", name, l.Cells[0])
}

// tellApart spells out different lines that share a short name, such as two
// thermometers from one bulb.
func tellApart(lines []Line) {
	textOf := make(map[string]string, len(lines))
	shared := map[string]bool{}
	for _, l := range lines {
		if text, seen := textOf[l.Name]; seen && text != l.text {
			shared[l.Name] = true
		}
		textOf[l.Name] = l.text
	}
	for i, l := range lines {
		if shared[l.Name] {
			lines[i].Name = l.text
		}
	}
}

// shorten keeps a word from the input to a length that suits a message.
func shorten(word string) string {
	const most = 40
	if runes := []rune(word); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return word
}

func Quote(word string) string { return fmt.Sprintf("%q", shorten(word)) }
