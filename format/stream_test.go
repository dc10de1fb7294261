package format

import (
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

// A repeater reads its text again and again.
type repeater struct {
	text string
	at   int
}

func (r *repeater) Read(p []byte) (int, error) {
	n := copy(p, r.text[r.at:])
	r.at = (r.at + n) % len(r.text)
	return n, nil
}

func repeated(text string, times int) io.Reader {
	return io.LimitReader(&repeater{text: strings.Repeat(text, 1+4096/len(text))}, int64(times*len(text)))
}

// TestTrickle types each part of an input a minute after the last, on a fake
// clock, and notes how many parts had been typed when each record came.
func TestTrickle(t *testing.T) {
	trickle(t, 1)
	trickle(t, 3)
}

func trickle(t *testing.T, cores int) {
	type arrival struct {
		parts  int
		record string
	}
	late := `2: the rule "antiking" came after its puzzle was answered without it: use --input variant to wait for rules`
	for _, c := range []struct {
		name  string
		input Input
		parts []string
		want  []arrival
	}{
		{"lines", InputAuto, want(nine+"\n", four+"\n", nine+"\n"), []arrival{{1, nine}, {2, four}, {3, nine}}},
		{"rows", InputAuto, append(slices.Clone(gridRows), "\n"), []arrival{{9, nine}}},
		{"sizes", InputAuto, want("1\n", "0\n", "2\n", rowsOf(four, " ")), []arrival{{2, "."}, {4, four}}},
		{"frames", InputAuto, want("-----------\n"+grid+"-----------\n", "\n"), []arrival{{1, nine}}},
		{"sheet", InputAuto, want(sheetOf(nine), "\n"), []arrival{{1, nine}}},
		{"list", InputAuto, want("["+listOf(nine)+",\n", listOf(nine)+"]\n"), []arrival{{1, nine}, {2, nine}}},
		{"objects", InputAuto, want(`{"grid":`+listOf(nine)+"}\n", "\n"), []arrival{{1, nine}}},
		{"table", InputAuto, want("id,puzzle\n1,"+nine+"\n", "2,NaN\n", "3,"+nine+"\n"), []arrival{{1, nine}, {2, `3: "NaN" stands where a puzzle should be`}, {3, nine}}},
		{"next grid begun", InputAuto, want(grid+"\n"+gridRows[0], join(gridRows[1:])), []arrival{{1, nine}, {2, nine}}},
		{"late rule", InputAuto, want(nine+"\n", "antiking\n", "\n"+nine+"\n", "antiknight\n", "\n"),
			[]arrival{{1, nine}, {3, late}, {5, nine + " + antiknight"}}},
		{"rules seen", InputAuto, want(grid+"antiking\n", "antiknight\n", "\n", "\n"), []arrival{{3, nine + " + antiking + antiknight"}}},
		{"map promised", InputVariant, want(rowsOf(four, "")+"\n1112\n1322\n", "3324\n3444\n\n"), []arrival{{2, four + " + jigsaw 1112 1322 3324 3444"}}},
		{"late map", InputAuto, want(rowsOf(four, ""), "\n1112\n1322\n3324\n3444\n"), []arrival{{1, four}, {2, "6: the region map " + cameLate}}},
		{"board", InputAuto, want("size 2x3\n", "kind latin\n", "1..\n", ".2.\n", "odd r1c3\n", "\n", "\n"),
			[]arrival{{6, "1...2. + odd r1c3"}}},
		{"board after a puzzle", InputAuto, want(nine+"\n", "\n", "kind free\n", "size 1x2\n", "1 2\n", "\n", "\n"),
			[]arrival{{1, nine}, {6, "12"}}},
		{"rules promised", InputVariant, want(grid, "antiking\n", nine+"\n"), []arrival{{3, nine + " + antiking"}, {4, nine}}},
	} {
		synctest.Test(t, func(t *testing.T) {
			in, keyboard := io.Pipe()
			start := time.Now()
			go func() {
				for _, part := range c.parts {
					io.WriteString(keyboard, part)
					time.Sleep(time.Minute)
				}
				keyboard.Close()
			}()
			var got []arrival
			for record, err := range Read("in", in, Options{Input: c.input, Cores: cores}) {
				got = append(got, arrival{1 + int(time.Since(start)/time.Minute), resultOf(t, record, err).String()})
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%s on %d cores: got %v, want %v", c.name, cores, got, c.want)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	text := strings.NewReader
	for _, c := range []struct {
		name string
		in   io.Reader
		want []string
	}{
		{"long line", io.MultiReader(repeated("1", 50<<20), text("\n"+nine)), want("1: the line is past "+textLimit, nine)},
		{"brackets", repeated("[", 2e6), want("1: brackets are nested past the limit of 32 deep")},
		{"brackets on lines", repeated("[\n", 2e6), want("33: brackets are nested past the limit of 32 deep")},
		{"objects", repeated(`{"a":`, 2e6), want("1: brackets are nested past the limit of 32 deep")},
		{"long list", io.MultiReader(text("["), repeated("1,", 25<<20)), want("1: what the brackets hold is past " + textLimit)},
		{"long string", io.MultiReader(text(`["`), repeated("1", 50<<20)), want("1: what the brackets hold is past " + textLimit)},
		{"long object", io.MultiReader(text(`{"a":[`), repeated("1,\n", 25<<20)), want("1: what the brackets hold is past " + textLimit)},
		{"long tag", io.MultiReader(text("<game "), repeated("1", 50<<20)), want("1: the tag is past " + textLimit)},
		{"long rules", io.MultiReader(text(grid), repeated("odd"+strings.Repeat(" r1c1", 1000)+"\n", 220)), want("1: the rule lines are past " + textLimit)},
		{"long grid", repeated("1"+strings.Repeat(" ", 400_000)+"2 3\n", 3), want("1: the grid is past " + textLimit)},
		{"wide line", repeated("0 ", 500_000), want("1: the line holds too much for a puzzle within the limit of 144x144")},
		{"large n", text("999999999\n1 2 3\n"), want("1: n = 999999999 is past the limit of 144x144")},
		{"large line", repeated("0 ", 145*145), want("1: a 145x145 grid is past the limit of 144x144")},
		{"large grid", repeated(strings.Repeat("0 ", 145)+"\n", 145), want("1: a 145x145 grid is past the limit of 144x144")},
		{"larger grid", repeated(strings.Repeat("0 ", 169)+"\n", 169), want("1: a 169x169 grid is past the limit of 144x144")},
		{"zero bytes", repeated("\x00", 50<<20), want("1: this is not text: it holds a zero byte")},
		{"failure", io.MultiReader(text(nine+"\n"+nine[:16]), iotest.ErrReader(errors.New("disk on fire"))), want(nine, "2: disk on fire")},
	} {
		if got := summaries(readAll(t, c.in, Options{})); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %.200q, want %q", c.name, got[:min(len(got), 3)], c.want)
		}
	}
}

// TestMemoryDoesNotGrow reads several megabytes of endless inputs.
func TestMemoryDoesNotGrow(t *testing.T) {
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for name, in := range map[string]io.Reader{
		"lines":    &repeater{text: strings.Repeat(nine+"\n", 100)},
		"table":    io.MultiReader(strings.NewReader("id,puzzle\n"), &repeater{text: strings.Repeat("1,"+nine+"\n", 100)}),
		"one list": io.MultiReader(strings.NewReader("["), &repeater{text: strings.Repeat(`"`+nine+`",`, 100)}),
	} {
		before, n := live(), 0
		for _, err := range Read("in", in, Options{Cores: 2}) {
			if n++; err != nil {
				t.Fatal(name, err)
			} else if n < 300_000 {
				continue
			}
			if grown := live() - before; grown > 12*maxText { // half of what has been read
				t.Errorf("%s: the reader holds %d bytes", name, grown)
			}
			break
		}
	}
}

// TestWorkIsLinear doubles inputs of awkward shapes. It counts the bytes that are
// allocated, which unlike time do not depend on the machine.
func TestWorkIsLinear(t *testing.T) {
	object := `{"puzzle":"` + nine + `"}` + "\n"
	for _, c := range []struct{ start, unit, end string }{
		{unit: "[[1]] "},
		{unit: "<a>1234</a>"},
		{unit: "\"a\n"},
		{unit: "a,b\n"},
		{start: object, unit: "antiking\n"},
		{start: `{"puzzle":"` + nine, unit: `\nantiking`, end: `"}`},
		{start: "[\n\"" + nine + "\",\n", unit: "\"antiking\",\n", end: "]"},
		{start: `{"puzzle":"` + nine + `",`, unit: `"a":[1,2],`, end: `"b":1}`},
		{start: grid + "antiking\n", unit: "Solution\n" + grid},
	} {
		allocated := func(units int) uint64 {
			text := c.start + strings.Repeat(c.unit, units) + c.end
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for range Read("in", strings.NewReader(text), Options{}) {
			}
			runtime.ReadMemStats(&after)
			return after.TotalAlloc - before.TotalAlloc
		}
		if small, large := allocated(1000), allocated(4000); large > 7*small {
			t.Errorf("%q: four times the input takes %d bytes for %d", c.unit, large, small)
		}
	}
}
