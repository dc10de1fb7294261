package render

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/rules"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A column is one of a command's results in CSV.
type column struct {
	name  string
	value func(*job.Task, *job.Answer) string
}

var (
	statusColumn      = column{name: "status", value: statusField}
	errorColumn       = column{name: "error", value: errorField}
	solutionColumn    = column{name: "solution", value: solutionField}
	otherColumn       = column{name: "other", value: otherField}
	countColumn       = column{name: "count", value: countField}
	completeColumn    = column{name: "complete", value: completeField}
	explanationColumn = column{name: "explanation", value: explanationField}
	reasonColumn      = column{name: "reason", value: reasonField}
	levelColumn       = column{name: "level", value: levelField}
	scoreColumn       = column{name: "score", value: scoreField}
)

// resultColumns returns the columns that stand between a question's status and its error.
func resultColumns(question job.Question, show, inputIsTable bool) []column {
	switch question {
	case job.Smallest, job.Any:
		return []column{solutionColumn}
	case job.Unique:
		if show {
			return []column{solutionColumn, otherColumn}
		}
	case job.Count:
		return []column{countColumn, completeColumn}
	case job.Estimate:
		return estimateColumns
	case job.Explain:
		return []column{explanationColumn}
	case job.Check:
		return []column{reasonColumn}
	case job.Rate:
		return []column{levelColumn, scoreColumn}
	case job.Steps:
		return []column{gradeColumn, hardestColumn, stepsColumn}
	case job.Hint, job.Why:
		return []column{hintColumn}
	case job.Generate:
		return append(puzzleColumns(inputIsTable), solutionColumn, levelColumn, scoreColumn)
	}
	if question.GivesPuzzle() {
		return puzzleColumns(inputIsTable)
	}
	return nil
}

// puzzleColumns returns the columns for an answer that is a puzzle. Its cells go in the
// column of sourceAndPuzzle. But a table of the input keeps its own puzzles as they were
// written, which may take flags to read, so there the cells get another column.
func puzzleColumns(inputIsTable bool) []column {
	if !inputIsTable {
		return []column{{name: "rules", value: rulesField}}
	}
	return []column{
		{name: ownPrefix + "puzzle", value: cellsField},
		{name: ownPrefix + "rules", value: rulesField},
	}
}

func statusField(_ *job.Task, a *job.Answer) string   { return a.Status.Word() }
func errorField(_ *job.Task, a *job.Answer) string    { return a.Fault() }
func solutionField(t *job.Task, a *job.Answer) string { return gridText(t, a.Solution) }
func otherField(t *job.Task, a *job.Answer) string    { return gridText(t, a.Other) }
func levelField(_ *job.Task, a *job.Answer) string    { return string(a.Rating.Level) }

func scoreField(_ *job.Task, a *job.Answer) string {
	if a.Rating.Level == "" {
		return ""
	}
	return strconv.FormatFloat(a.Rating.Score, 'f', 1, 64)
}

func countField(_ *job.Task, a *job.Answer) string {
	if a.Status == job.Refused {
		return ""
	}
	return strconv.Itoa(a.Count)
}

func completeField(_ *job.Task, a *job.Answer) string {
	if a.Status == job.Refused {
		return ""
	}
	return strconv.FormatBool(a.Complete)
}

func reasonField(_ *job.Task, a *job.Answer) string {
	if a.Status != job.Wrong {
		return ""
	}
	return a.Message
}

func explanationField(t *job.Task, a *job.Answer) string {
	if a.Explanation == nil {
		return ""
	}
	return strings.Join(sentences(t, a), " ")
}

// cellsField returns the cells of an answer that is a puzzle, on one line.
func cellsField(t *job.Task, a *job.Answer) string {
	cells, _ := puzzleLines(t, a)
	return cells
}

// rulesField returns the rule lines of an answer that is a puzzle, joined into one.
func rulesField(t *job.Task, a *job.Answer) string {
	_, others := puzzleLines(t, a)
	return strings.Join(others, "; ")
}

// puzzleLines returns the line that has the cells of an answer that is a puzzle, and the
// lines above and under it.
func puzzleLines(t *job.Task, a *job.Answer) (cells string, others []string) {
	if !a.Status.Decided() {
		return "", nil
	}
	lines := strings.Split(recordText(t.Record, format.Line), "\n")
	own := slices.IndexFunc(lines, func(line string) bool {
		_, statesShape := rules.ParseShapeLine(line)
		return !statesShape
	})
	return lines[own], slices.Concat(lines[:own], lines[own+1:])
}

// gridText returns a grid of t's puzzle as a line without its end, or "" for a nil grid.
func gridText(t *job.Task, g puzzle.Grid) string {
	if g == nil {
		return ""
	}
	buf := make([]byte, 0, 128) // enough for a 9x9, which then needs no allocation here
	line := notation.AppendLine(buf, g, t.Record.Shape, notation.Style(t.Record.Style))
	return string(bytes.TrimSuffix(line, []byte("\n")))
}

// maxRuleLines keeps a quoted field within the lines that format.Read will join.
const maxRuleLines = 250

// wholePuzzle returns a field that reads back as t's puzzle: its cells on one line
// with its rule lines under them, or JSON if lines cannot hold it.
func wholePuzzle(t *job.Task) string {
	r := &t.Record
	if r.Clues == nil || cluesSayAll(r) {
		return gridText(t, r.Clues)
	}
	if len(r.Rules) <= maxRuleLines {
		if text := recordText(*r, format.Line); text != "" {
			return text
		}
	}
	return recordText(*r, format.JSON)
}

// cluesSayAll reports whether a line of r's clues is enough to read r back.
func cluesSayAll(r *format.Record) bool {
	if len(r.Rules) > 0 || r.Marks != nil {
		return false
	}
	return r.Shape.Size > 3 && r.Shape == puzzle.Sudoku(r.Shape.Size)
}

// recordText returns r's puzzle alone in a layout, or "" if the layout cannot hold it.
func recordText(r format.Record, layout format.Layout) string {
	r.Author = ""
	r.Prose = ""
	r.Extras = ""
	if r.Shape.Size < 4 {
		r.Style.Symbols = "" // so few letters would pass for a word
	}
	var text strings.Builder
	if err := format.NewWriter(&text, layout).Write(r); err != nil {
		return ""
	}
	return strings.TrimSpace(text.String())
}
