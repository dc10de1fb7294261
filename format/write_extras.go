package format

import (
	"bytes"
	"slices"
	"strings"

	"satgrid/internal/text/notation"
)

// This file is about what a record has beside its puzzle: how text carries it, and
// what each layout leaves out.

// Omits names what r has beside its puzzle that a [Writer] leaves out in this layout:
// "title", "author", "written rules", "fog", "stated solution", and all of Extras.Skipped.
// A link's solution is not named, as a link leaves it out only if it does not fit.
func (l Layout) Omits(r Record) []string {
	var omitted []string
	if l != JSON && l != Link {
		omitted = r.omittedFromText(l)
	}
	if r.Solution != nil && !r.InFull && l != Link {
		omitted = append(omitted, notation.StatedSolution)
	}
	if r.Extras != nil {
		omitted = append(omitted, r.Extras.Skipped...)
	}
	return omitted
}

func (r *Record) omittedFromText(layout Layout) []string {
	var omitted []string
	if r.Title != "" && !r.showsTitle(layout) {
		omitted = append(omitted, notation.Title)
	}
	if r.Author != "" && !r.showsAuthor(layout) {
		omitted = append(omitted, notation.Author)
	}
	if r.Prose != "" {
		omitted = append(omitted, notation.Prose)
	}
	if r.fog() != "" {
		omitted = append(omitted, notation.Fog)
	}
	return omitted
}

// showsAuthor reports whether the author goes under the puzzle. A list that has a
// line for each puzzle stays such a list, unless more is asked for.
func (r *Record) showsAuthor(layout Layout) bool {
	return r.InFull || !r.isOnOneLine(layout) || len(r.Rules) > 0
}

// showsTitle reports whether the title goes above the puzzle. No word marks a line as a
// title, so it does only if it reads back as one: at the start of a file, and after a puzzle.
func (r *Record) showsTitle(layout Layout) bool {
	if !r.InFull || r.Title == "" {
		return false
	}
	// What these two are read as depends on the puzzles around them.
	mayBeHeader := isPuzzleKey(r.Title) && r.isOnOneLine(layout)
	if mayBeHeader || solutionTitle().MatchString(r.Title) {
		return false
	}
	untitled := *r
	untitled.Title = ""
	var text strings.Builder
	if err := NewWriter(&text, layout).Write(untitled); err != nil {
		return false
	}
	titled := r.Title + "\n" + text.String()
	trial := strings.Join([]string{titled, text.String(), titled}, "\n")
	var titles []string
	for back, err := range Read("", strings.NewReader(trial), Options{}) {
		if err != nil || back.Notes != nil || len(back.Rules) != len(r.Rules) {
			return false
		}
		titles = append(titles, back.Title)
	}
	return slices.Equal(titles, []string{r.Title, "", r.Title})
}

// withExtras returns the text of r's puzzle with its title, its author and its solution,
// as far as they are written. It reports whether that has set lines apart from the puzzle.
func (r *Record) withExtras(text []byte, layout Layout) (all []byte, isBlock bool, err error) {
	if r.Author != "" && r.showsAuthor(layout) {
		text = append(text, authorLine(r.Author)...)
	}
	if r.InFull && r.Solution != nil {
		text, isBlock, err = r.withSolution(text, layout)
	}
	if r.showsTitle(layout) {
		text = append([]byte(r.Title+"\n"), text...)
		isBlock = true
	}
	return text, isBlock, err
}

// withSolution puts the solution beside a line of 81 digits, as data sets do, and otherwise
// in rows of its own. On a line of its own it could pass for a row of such a data set.
func (r *Record) withSolution(text []byte, layout Layout) (all []byte, isBlock bool, err error) {
	if _, err := (Record{Shape: r.Shape, Clues: r.Solution}).bare(); err != nil {
		return nil, false, err
	}
	board := r.boardShape()
	cells, under, _ := bytes.Cut(text, []byte("\n"))
	isClassicLine := r.Shape.MaxValue() == 9 && len(cells) == classicCells && r.Style.Symbols == ""
	if isClassicLine && r.isOnOneLine(layout) && !r.isBoard() {
		solution := notation.AppendLine(nil, r.Solution, board, notation.Style{})
		return slices.Concat(cells, []byte(" "), solution, under), false, nil
	}

	text = append(text, "\nSolution\n"...)
	if layout == Pretty {
		return notation.AppendPretty(text, r.Solution, nil, board, notation.Style{}, false), true, nil
	}
	return notation.AppendGrid(text, r.Solution, board), true, nil
}
