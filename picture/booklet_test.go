package picture

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func printed(t *testing.T, opts BookletOptions, sketches ...sketch) []byte {
	t.Helper()
	var pictures []Picture
	for _, s := range sketches {
		pictures = append(pictures, s.picture())
	}
	var pdf bytes.Buffer
	if err := WritePDF(&pdf, opts, pictures...); err != nil {
		t.Fatal(err)
	}
	return pdf.Bytes()
}

// pages returns the words on each page, in the order in which they were drawn.
func pages(t *testing.T, opts BookletOptions, sketches ...sketch) []string {
	t.Helper()
	testkit.Need(t, "pdftotext")
	var complaints strings.Builder
	cmd := exec.Command("pdftotext", "-raw", "-", "-")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(printed(t, opts, sketches...)), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("pdftotext: %v: %.200s", err, complaints.String())
	}
	texts := strings.Split(strings.TrimSuffix(string(out), "\f"), "\f")
	for i, text := range texts {
		texts[i] = clean(text)
	}
	return texts
}

func TestPageCounts(t *testing.T) {
	sketches := slices.Repeat([]sketch{{Shape: four, Filled: solved}}, 13)
	for opts, want := range map[BookletOptions]int{
		{}: 4, {PerPage: 1}: 13, {PerPage: 2, Paper: Letter}: 7, {PerPage: 6}: 3, {Answers: true}: 4 + 2,
	} {
		got := pages(t, opts, sketches...)
		if len(got) != want || !strings.Contains(got[want-1], fmt.Sprint("Page ", want)) {
			t.Errorf("%+v gives %d pages, want %d; the last is %q", opts, len(got), want, got[len(got)-1])
		}
	}
	if pdf := printed(t, BookletOptions{Paper: Letter}, sketches[0]); !bytes.Contains(pdf, []byte("612.00 792.00")) {
		t.Error("the paper is not letter")
	}
}

func TestAnswerKey(t *testing.T) {
	sketches := []sketch{{Title: "bad", Caption: "unreadable"}, {Title: "open", Shape: four}, {Title: "easy", Shape: four, Filled: solved}}
	const solution = "1 2 3 4 3 4 1 2"
	got := pages(t, BookletOptions{Answers: true}, sketches...)
	if len(got) != 2 || strings.Contains(got[0], solution) || !strings.Contains(got[0], "1 bad unreadable 2 open") ||
		!strings.Contains(got[1], "Answers 3 easy "+solution) {
		t.Errorf("with a key: %q", got)
	}
	if got := pages(t, BookletOptions{}, sketches...); len(got) != 1 || !strings.Contains(got[0], solution) {
		t.Errorf("without a key: %q", got)
	}
}

func TestWordsArePrinted(t *testing.T) {
	for want, s := range map[string]sketch{
		"row, column and box with 1 to 4":   {Shape: four},
		"row and column with W X (for 1 to": {Shape: puzzle.Latin(2), Symbols: "WX"},
		"row and column with 1 to 2":        {Shape: puzzle.Latin(2), Symbols: "一二"},
		"both diagonals add up to 15":       {Shape: puzzle.Magic(3)},
		"row, column and region":            {Shape: four, Rules: []string{"jigsaw AAAB CABB CCDB CDDD"}},
		"and do not repeat.":                {Shape: four, Rules: []string{"cage 3 r1c1 r1c2", "cage 7 r2c1 r2c2"}},
		"smaller number.":                   {Shape: four, Rules: []string{"less r1c1 r1c2", "greater r2c1 r2c2"}},
		"Nabner (B): No two":                {Shape: four, Rules: []string{"renban r1c1 r1c2", "nabner r2c1 r2c2"}},
		"column 3: cage 3 r1c1 r4c4":        {Shape: four, Rules: []string{"cage 3 r1c1 r4c4"}},
		`) Tj \ ( {nb} %d éЖ`:               {Shape: four, Title: `) Tj \ ( {nb} %d éЖ`},
		"a\ufffdb\ufffdc\ufffd":             {Shape: four, Caption: "a😀b数c\xff\x00"},
	} {
		if got := pages(t, BookletOptions{PerPage: 1}, s)[0]; strings.Count(got, want) != 1 {
			t.Errorf("want %q once in %q", want, got)
		}
	}
}

func TestLongTextIsContinued(t *testing.T) {
	got := pages(t, BookletOptions{PerPage: 6}, sketch{Shape: four, Caption: strings.Repeat("word ", 3000)})
	if len(got) < 3 || !strings.Contains(got[0], "Continued after") || strings.Count(strings.Join(got, " "), "word") != 3000 {
		t.Errorf("%d pages, starting with %q", len(got), got[0])
	}
}

func TestEveryCasePrintsTheSameTwice(t *testing.T) {
	opts, sketches := BookletOptions{Answers: true}, caseSketches(t)
	if !bytes.Equal(printed(t, opts, sketches...), printed(t, opts, sketches...)) {
		t.Error("two booklets differ")
	}
	if text := strings.Join(pages(t, opts, sketches...), " "); strings.ContainsRune(text, unicode.ReplacementChar) {
		t.Error("the font lacks a character of a rule")
	}
}

func TestFaultyBooklets(t *testing.T) {
	good := sketch{Shape: four}.picture()
	var pdf bytes.Buffer
	for want, err := range map[string]error{
		"not 3":     WritePDF(&pdf, BookletOptions{PerPage: 3}, good),
		`not "a5"`:  WritePDF(&pdf, BookletOptions{Paper: "a5"}, good),
		"no puzzle": WritePDF(&pdf, BookletOptions{}),
		"picture 2": WritePDF(&pdf, BookletOptions{Answers: true}, good, sketch{Shape: four, Filled: puzzle.Grid{1}}.picture()),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || pdf.Len() > 0 {
			t.Errorf("got %v after %d bytes, want %s", err, pdf.Len(), want)
		}
	}
}
