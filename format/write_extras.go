package format

import (
	"bytes"
	"slices"
	"strings"

	"satgrid/internal/links"
	"satgrid/internal/text/notation"
)

// This file is about what a record has beside its puzzle: how text carries it, and
// what each layout leaves out.

// Omits names what r has beside its puzzle that w leaves out: "title", "author", "written
// rules", "fog", "stated solution", and what no layout keeps of a link, such as its drawings.
// A link's solution is not named, as a link leaves it out only if it does not fit.
func (w *Writer) Omits(r Record) []string {
	var omitted []string
	if w.layout.isText() {
		omitted = w.omittedFromText(&r)
	}
	keepsSolution := w.InFull || w.layout == Link
	if r.Solution != nil && !keepsSolution {
		omitted = append(omitted, notation.StatedSolution)
	}
	return append(omitted, links.UnpackExtras(r.Extras).Skipped...)
}

func (w *Writer) omittedFromText(r *Record) []string {
	var omitted []string
	if r.Title != "" && !w.writesTitle(r) {
		omitted = append(omitted, notation.Title)
	}
	if r.Author != "" && !w.writesAuthor(r) {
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

// writesAuthor reports whether an author goes under the puzzle. Scripts read lists and
// converted tables as bare cells, so those stay bare unless more is asked for.
func (w *Writer) writesAuthor(r *Record) bool {
	isRow := r.Table != nil && r.Table.Puzzle >= 0
	staysBare := len(r.Rules) == 0 && (isRow || r.isOnOneLine(w.layout))
	return r.Author != "" && (w.InFull || !staysBare)
}

// writesTitle reports whether a title goes above the puzzle.
func (w *Writer) writesTitle(r *Record) bool {
	return w.InFull && r.Title != "" && isPlainText(r.Title) && w.titleReadsBack(r)
}

// titleReadsBack reports whether r's title is read as one, both at the start of a file and
// after a puzzle. No word marks a line as a title, so only the reader can tell.
func (w *Writer) titleReadsBack(r *Record) bool {
	// What these two are read as depends on the puzzles around them.
	mayBeHeader := isPuzzleKey(r.Title) && r.isOnOneLine(w.layout)
	if mayBeHeader || solutionTitle().MatchString(r.Title) {
		return false
	}
	untitled := *r
	untitled.Title = ""
	var text strings.Builder
	scratch := Writer{InFull: true, out: &text, layout: w.layout}
	if err := scratch.Write(untitled); err != nil {
		return false
	}
	titled := r.Title + "\n" + text.String()
	trial := strings.Join([]string{titled, text.String(), titled}, "\n")
	var titles []string
	for back, err := range Read("", strings.NewReader(trial), Options{}) {
		isMisread := back.Notes != nil || len(back.Rules) != len(r.Rules)
		if err != nil || isMisread {
			return false
		}
		titles = append(titles, back.Title)
	}
	return slices.Equal(titles, []string{r.Title, "", r.Title})
}

// surround returns the text of r's puzzle with its title, its author and its solution,
// as far as they are written. It reports whether that has set lines apart from the puzzle.
func (w *Writer) surround(r *Record, text []byte) (all []byte, isBlock bool, err error) {
	if w.writesAuthor(r) {
		text = append(text, authorLine(r.Author)...)
	}
	if w.InFull && r.Solution != nil {
		text, isBlock, err = r.withSolution(text, w.layout)
	}
	if w.writesTitle(r) {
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
	hasClassicDigits := r.Shape.MaxValue() == 9 && r.Style.Symbols == ""
	isClassicLine := len(cells) == classicCells && r.isOnOneLine(layout) && !r.isBoard()
	if hasClassicDigits && isClassicLine {
		solution := notation.AppendLine(nil, r.Solution, board, notation.Style{})
		return slices.Concat(cells, []byte(" "), solution, under), false, nil
	}

	text = append(text, "\nSolution\n"...)
	if layout == Pretty {
		return notation.AppendPretty(text, r.Solution, nil, board, notation.Style{}, false), true, nil
	}
	return notation.AppendGrid(text, r.Solution, board), true, nil
}
