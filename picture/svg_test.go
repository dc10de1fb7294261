package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"satgrid/format"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

var (
	four   = puzzle.Sudoku(4)
	solved = puzzle.Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}
)

// An element is a node of a parsed document.
type element struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Text     string     `xml:",chardata"`
	Children []element  `xml:",any"`
}

func (e element) attr(name string) string {
	for _, a := range e.Attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// in returns the children of every group of the given class.
func (e element) in(class string) []element {
	if e.attr("class") == class {
		return e.Children
	}
	var found []element
	for _, child := range e.Children {
		found = append(found, child.in(class)...)
	}
	return found
}

// summary lists a class's shapes by name and its texts in brackets.
func (e element) summary(class string) string {
	var words []string
	for _, child := range e.in(class) {
		if child.XMLName.Local == "text" {
			words = append(words, "["+child.Text+"]")
		} else {
			words = append(words, child.XMLName.Local)
		}
	}
	return strings.Join(words, " ")
}

// A sketch is a Picture with its record's fields at hand.
type sketch struct {
	Title, Caption, Symbols string
	Author, Prose, Section  string
	Shape                   puzzle.Shape
	Rules                   []string
	Clues, Filled, Other    puzzle.Grid
	Marks, Candidates       []puzzle.Set
	Conflict, Noted         []puzzle.Cell
	ConflictRules           []int
}

func (s sketch) picture() Picture {
	r := format.Record{Title: s.Title, Shape: s.Shape, Clues: s.Clues, Marks: s.Marks, Style: format.Style{Symbols: s.Symbols}}
	r.Author = s.Author
	r.Prose = s.Prose
	for _, rule := range s.Rules {
		r.Rules = append(r.Rules, format.Rule{Text: rule})
	}
	return Picture{r, s.Caption, s.Filled, s.Other, s.Candidates, s.Conflict, s.ConflictRules, s.Noted, nil, s.Section}
}

func draw(t testkit.Failer, sketches ...sketch) element {
	t.Helper()
	var pictures []Picture
	for _, s := range sketches {
		pictures = append(pictures, s.picture())
	}
	var doc bytes.Buffer
	if err := WriteSVG(&doc, pictures...); err != nil {
		t.Fatal(err)
	}
	var root element
	if err := xml.Unmarshal(doc.Bytes(), &root); err != nil {
		t.Fatal(err)
	}
	if want := (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}); root.XMLName != want {
		t.Fatal("the root is", root.XMLName)
	}
	return root
}

func TestEachRuleIsDrawn(t *testing.T) {
	for _, test := range []struct{ rule, class, want string }{
		{"jigsaw AAAB CABB CCDB CDDD", "jigsaw", "path path path path"},
		{"jigsaw AAAB CABB CCDB CDDD", "boxes", ""},
		{"antiking", "boxes", "path"},
		{"antiking", "legend", "rect [antiking]"},
		{"negative xv", "legend", "rect [negative xv]"},
		{"diagonal up", "diagonal-up", "path"},
		{"distinct r1c1 r2c2", "distinct", "path"},
		{"distinct r2c2 r2c3 r3c2 r3c3", "distinct", "rect rect rect rect path"},
		{"cage 7 r1c1 r1c2", "cage", "path rect [7]"},
		{"cage 12345678901234567890 r1c1", "cage", "path rect [12345…]"},
		{"sum 7 r1c2 r2c3 r3c4", "sum", "path [7]"},
		{"sum 7 r1c2 r2c3", "sum", "path rect [Σ7]"},
		{"sum 7 r2c3 r3c4", "sum", "path rect [Σ7]"},
		{"arrow r1c1 r1c2 r1c3", "arrow", "rect path"},
		{"arrow r1c1 r1c2 = r2c2 r3c2", "arrow", "rect path"},
		{"arrow r1c1 r2c2 = r3c2", "arrow", "circle circle path path"},
		{"thermo r1c1 r1c2", "thermo", "path circle"},
		{"white r1c1 r1c2", "white", "circle"},
		{"black 3 r1c1 r1c2", "black", "circle [3]"},
		{"x r1c1 r1c2", "x", "circle [X]"},
		{"v r1c1 r3c2", "v", "path circle [V]"},
		{"odd r1c1 r1c2", "odd", "circle circle"},
		{"even r1c1 r1c2", "even", "rect rect"},
		{"renban r1c1 r1c2", "renban", "path"},
		{"renban r1c1 r1c2", "legend", "rect [renban]"},
		{"whisper 3 r1c1 r1c2", "tag", "rect [3]"},
		{"palindrome r1c1 r2c2 r2c3", "palindrome", "path"},
		{"minimum r1c1 r1c2", "minimum", "rect rect path path path"},
		{"maximum r2c2", "maximum", "rect path path path path"},
		{"clone r1c1 = r3c3", "clone", "rect path rect [a] rect path rect [a]"},
	} {
		if got := draw(t, sketch{Shape: four, Rules: []string{test.rule}}).summary(test.class); got != test.want {
			t.Errorf("%s: %s holds %q, want %q", test.rule, test.class, got, test.want)
		}
	}
}

func TestResultsAreDrawn(t *testing.T) {
	two := puzzle.Latin(2)
	cells := []puzzle.Cell{{}, {Row: 1}}
	candidates := []puzzle.Set{puzzle.SetOf(1, 2), puzzle.SetOf(2), {}, puzzle.SetOf(1, 2)}
	both := sketch{Shape: two, Filled: puzzle.Grid{1, 2, 2, 1}, Other: puzzle.Grid{1, 2, 2, 2}}
	atFault := sketch{Shape: four, Rules: []string{"cage 3 r1c1 r1c2", "thermo r2c1 r2c2 r2c3"}, ConflictRules: []int{1}}
	for _, test := range []struct {
		picture     sketch
		class, want string
	}{
		{both, "values", "[1] [2] [2] [1] [2]"},
		{both, "open", "rect"},
		{sketch{Shape: two, Candidates: candidates}, "values", "[1 2] [2] [1 2]"},
		{sketch{Shape: two, Candidates: candidates}, "open", "rect rect"},
		{sketch{Shape: two, Conflict: cells}, "conflict", "rect rect"},
		{sketch{Shape: two, Marks: []puzzle.Set{puzzle.SetOf(2), puzzle.SetOf(1, 2), puzzle.SetOf(1, 2), puzzle.SetOf(1, 2)}}, "values", "[2]"},
		{sketch{Shape: two, Noted: cells}, "noted", "rect rect"},
		{atFault, "thermo fault", "path circle"},
		{atFault, "cage fault", ""},
		{atFault, "involved", "rect rect rect"},
		{sketch{Shape: puzzle.Magic(3)}, "sums", strings.TrimSpace(strings.Repeat("path [15] ", 8))},
		{sketch{Shape: two, Clues: puzzle.Grid{0, 2, 0, 0}, Symbols: "&<"}, "values", "[<]"},
	} {
		if got := draw(t, test.picture).summary(test.class); got != test.want {
			t.Errorf("%s holds %q, want %q", test.class, got, test.want)
		}
	}
}

func TestOnlyCluesAreBold(t *testing.T) {
	clues := make(puzzle.Grid, len(solved))
	clues[5] = solved[5]
	values := draw(t, sketch{Shape: four, Clues: clues, Filled: solved}).in("values")
	if len(values) != len(solved) {
		t.Fatalf("%d values are drawn", len(values))
	}
	for i, value := range values {
		if bold := value.attr("font-weight") == "bold"; bold != (i == 5) || value.Text != fmt.Sprint(solved[i]) {
			t.Errorf("cell %d shows %s, bold %v", i, value.Text, bold)
		}
	}
}

func TestOutlineOfAnL(t *testing.T) {
	var d drawing
	got := fmt.Sprint(d.outline([]puzzle.Cell{{}, {Row: 1}, {Row: 1, Col: 1}}, 4))
	if want := "[[4 4 44 4] [44 4 44 52] [4 92 4 4] [44 52 92 52] [92 52 92 92] [92 92 4 92]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTitlesStayText(t *testing.T) {
	for title, want := range map[string]string{
		`</text><b a="1">`:        `[</text><b a="1">]`,
		"a &amp; b ]]> <!--":      "[a &amp; b ]]> <!--]",
		"a\x00\x1b\uffff\u202eb":  "[ab]",
		" two\r\n\tlines ":        "[two lines]",
		"bad \xff byte, 100%d 数独": "[bad \ufffd byte, 100%d 数独]",
	} {
		if got := draw(t, sketch{Title: title, Shape: puzzle.Sudoku(9)}).summary("title"); got != want {
			t.Errorf("panel: got %q, want %q", got, want)
		}
		if got := draw(t, sketch{Caption: title}).summary("caption"); got != want {
			t.Errorf("notice: got %q, want %q", got, want)
		}
	}
}

func TestLongTextIsWrappedAndCut(t *testing.T) {
	caption := strings.TrimSpace(strings.Repeat("several words ", 12))
	doc := draw(t, sketch{Title: strings.Repeat("W", 100_000), Caption: caption, Shape: four})
	if got, want := doc.attr("width"), draw(t, sketch{Shape: four}).attr("width"); got != want {
		t.Errorf("the width is %s, want %s", got, want)
	}
	if title := doc.in("title"); len(title) != 2 || len(title[0].Text) > 15 || !strings.HasSuffix(title[1].Text, ellipsis) {
		t.Errorf("the title is %s", doc.summary("title"))
	}
	var lines []string
	for _, line := range doc.in("caption") {
		lines = append(lines, line.Text)
	}
	if len(lines) < 4 || strings.Join(lines, " ") != caption {
		t.Errorf("the caption is %q", lines)
	}
}

func TestPanelsDoNotOverlap(t *testing.T) {
	panels := []sketch{{Title: "in.txt:3", Caption: "unreadable"}, {Shape: puzzle.Sudoku(25)}}
	for _, c := range testkit.Cases(t, "variants") {
		panels = append(panels, sketch{Title: c.Name, Shape: puzzle.Sudoku(c.Size), Rules: c.Rules, Filled: c.Smallest})
	}
	size := func(e element) (int, int) {
		width, _ := strconv.Atoi(e.attr("width"))
		height, _ := strconv.Atoi(e.attr("height"))
		return width, height
	}
	doc := draw(t, panels...)
	sheetWidth, sheetHeight := size(doc)
	type box struct{ left, top, right, bottom int }
	var placed []box
	for _, g := range doc.Children[1:] { // after the background
		var b box
		if _, err := fmt.Sscanf(g.attr("transform"), "translate(%d %d)", &b.left, &b.top); err != nil {
			t.Fatal(err)
		}
		width, height := size(g.Children[0])
		b.right, b.bottom = b.left+width, b.top+height
		overlaps := func(a box) bool { return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom }
		if width*height == 0 || b.right > sheetWidth || b.bottom > sheetHeight || slices.ContainsFunc(placed, overlaps) {
			t.Errorf("panel %d is misplaced at %v", len(placed), b)
		}
		placed = append(placed, b)
	}
	if len(placed) != len(panels) {
		t.Errorf("%d of %d panels are placed", len(placed), len(panels))
	}
}

func TestFaultyInput(t *testing.T) {
	for want, p := range map[string]sketch{
		"unknown kind":         {Shape: puzzle.Shape{Size: 4}},
		"16 cells, not 1":      {Shape: four, Filled: puzzle.Grid{1}},
		"r1c1 is 2":            {Shape: puzzle.Latin(1), Other: puzzle.Grid{2}},
		"has 16 cells, not 1":  {Shape: four, Candidates: []puzzle.Set{{}}},
		"r1c1 is marked 2":     {Shape: puzzle.Latin(1), Candidates: []puzzle.Set{puzzle.SetOf(2)}},
		"r5c1 is outside":      {Shape: four, Noted: []puzzle.Cell{{Row: 4}}},
		"no rule with index 0": {Shape: four, ConflictRules: []int{0}},
		`"battenburg"`:         {Shape: four, Rules: []string{"battenburg"}},
	} {
		var doc bytes.Buffer
		err := WriteSVG(&doc, sketch{Shape: four}.picture(), p.picture())
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Index != 1 || !strings.Contains(err.Error(), want) || doc.Len() > 0 {
			t.Errorf("got %v after %d bytes, want %s", err, doc.Len(), want)
		}
	}
	if err := WriteSVG(io.Discard); err == nil {
		t.Error("nothing was drawn, without an error")
	}
}

func FuzzPanel(f *testing.F) {
	f.Add("<title>", "arrow r1c1 r1c1\nsum 3 r1c1\nsum 3 r1c1")
	f.Add("", "jigsaw AAAA .... .... ....\nthermo r2c2\nclone r1c1 r1c1\nwhite 2 r1c1 r4c4")
	f.Add("😀\xff", "less r1c1\nbetween r1c1 r4c4\nquad 1 r1c1\nroom 1 r2c2\npattern . r1c1\nequalsum r1c1 = r1c1\nlockout r1c1 r1c2 r1c1")
	f.Add("", "void r1c1 r2c2 r3c3 r4c4\ndiagonal down\nwindoku\nsum 3 r1c2\neverywhere odd r1c1 or not even r1c2")
	f.Fuzz(func(t *testing.T, title, rules string) {
		s := sketch{Title: title, Shape: four, Rules: strings.Split(rules, "\n"), ConflictRules: []int{0}}
		p, err := drawPanel(s.picture())
		if err != nil {
			return
		}
		draw(t, s)
		if err := WritePDF(io.Discard, BookletOptions{PerPage: 6}, s.picture()); err != nil {
			t.Error(err)
		}
		if !strings.Contains(clean(title+rules), "NaN") && strings.Contains(p.String(), "NaN") {
			t.Errorf("a coordinate is not a number:\n%s", p)
		}
	})
}
