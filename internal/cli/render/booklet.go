package render

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/picture"
)

// MaxBooklet is the most puzzles in one PDF.
const MaxBooklet = 10_000

// A bookletPrinter prints a PDF. That is for players, so it leaves out what is undecided.
type bookletPrinter struct {
	picturePrinter
	levels []generate.Level // of each picture, or "" where it is not known
	// byLevel says that several levels were asked for, which are sections however short.
	byLevel bool
}

func newPDFPrinter(w io.Writer, opts picture.BookletOptions) Printer {
	return &bookletPrinter{picturePrinter: picturePrinter{
		document: "booklet",
		limit:    MaxBooklet,
		write:    func(all []picture.Picture) error { return picture.WritePDF(w, opts, all...) },
	}}
}

func (p *bookletPrinter) Answer(t *job.Task, a job.Answer) error {
	if !a.Status.Decided() {
		return nil
	}
	isAsWritten := a.Made == nil // A puzzle that has been changed may have another level.
	if isAsWritten {
		a.Rating = statedRating(t.Written())
	}
	if err := p.picturePrinter.Answer(t, a); err != nil {
		return err
	}
	p.levels = append(p.levels, a.Rating.Level)
	p.byLevel = len(t.Settings.Levels) > 1
	return nil
}

func (p *bookletPrinter) Close() error {
	if p.byLevel || formSections(p.levels) {
		for i, level := range p.levels {
			p.pictures[i].Section = sectionName(level)
		}
	}
	return p.picturePrinter.Close()
}

func sectionName(level generate.Level) string {
	name := string(level)
	return strings.ToUpper(name[:1]) + name[1:]
}

// formSections reports whether puzzles come level by level: there are several levels, and
// each is one run of several puzzles.
func formSections(levels []generate.Level) bool {
	puzzles := map[generate.Level]int{}
	for _, level := range levels {
		puzzles[level]++
	}
	for level, count := range puzzles {
		if level == "" || count == 1 {
			return false
		}
	}
	runs := len(slices.Compact(slices.Clone(levels)))
	return runs > 1 && runs == len(puzzles)
}

// statedRating returns the rating among the fields of a record, if it has one of
// this program's levels.
func statedRating(w *job.Written) generate.Rating {
	level := generate.Level(strings.ToLower(resultField(w, levelColumn.name)))
	known := []generate.Level{generate.Easy, generate.Medium, generate.Hard, generate.Extreme}
	if !slices.Contains(known, level) {
		return generate.Rating{}
	}
	score, _ := strconv.ParseFloat(resultField(w, scoreColumn.name), 64) // Without one it stays 0.
	return generate.Rating{Level: level, Score: score}
}

// resultField returns a record's field in the column of a result. If the name was taken
// when the table was written, the result has it with ownPrefix.
func resultField(w *job.Written, name string) string {
	if w.Table == nil {
		return ""
	}
	field := func(name string) string {
		i := slices.IndexFunc(w.Table.Columns, func(column string) bool { return strings.EqualFold(column, name) })
		return strings.TrimSpace(fieldAt(w.Fields, i))
	}
	return cmp.Or(field(ownPrefix+name), field(name))
}
