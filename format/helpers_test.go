package format

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"satgrid/internal/testkit"
	"satgrid/internal/text/notation"
)

// A puzzle and its solution, as the tests' inputs and answers write them.
const (
	nine   = "..28.4.....4....5.9.....8........621.6........3..5...9.2..9..3518..3..6.5.....9.."
	solved = "352874196874916352916523847745389621269147583138652479627498135189235764543761928"
	four   = "1..2.21...3.3..1"
)

// rowsOf returns a one-line puzzle as a grid with sep between its cells.
func rowsOf(cells, sep string) string {
	size := squareRoot(len(cells))
	var text strings.Builder
	for i := 0; i < len(cells); i += size {
		text.WriteString(strings.Join(characters(cells[i:i+size]), sep) + "\n")
	}
	return text.String()
}

// sheetOf returns a one-line puzzle as CSV with empty fields for blanks.
func sheetOf(cells string) string { return strings.ReplaceAll(rowsOf(cells, ","), ".", "") }

// listOf returns a one-line puzzle as a JSON list of rows.
func listOf(cells string) string {
	rows := strings.Fields(strings.ReplaceAll(rowsOf(cells, ","), ".", "0"))
	return "[[" + strings.Join(rows, "],[") + "]]"
}

// A result is what Read yielded once.
type result struct {
	Record
	err *Error
}

func readAll(t testkit.Failer, in io.Reader, opts Options) (results []result) {
	t.Helper()
	for record, err := range Read("in", in, opts) {
		results = append(results, resultOf(t, record, err))
	}
	return results
}

// resultOf applies the rules, as every command does.
func resultOf(t testkit.Failer, record Record, err error) result {
	if err == nil {
		_, err = record.Puzzle(context.Background())
	}
	bad, ok := errors.AsType[*Error](err)
	if err != nil && !ok {
		t.Fatal("not a *Error:", err)
	}
	return result{record, bad}
}

// String gives the clues on one line and then any rules, or the error.
func (r result) String() string {
	if r.err != nil {
		return fmt.Sprintf("%d: %v", r.err.Source.Line, r.err.Err)
	}
	clues := strings.TrimSpace(string(notation.AppendLine(nil, r.Clues, r.Shape, notation.Style(r.Style))))
	return strings.Join(append([]string{clues}, r.RuleLines()...), " + ")
}
