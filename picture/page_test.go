package picture

import (
	"bytes"
	"encoding/json"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"satgrid/format"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/steps"
)

const markupTitle = `</title></h1><script>document.title = "ran"</script><img src="x.png"> & "more"`

// solvedPicture returns a 4x4 with a cage, and its steps.
func solvedPicture(t *testing.T) Picture {
	t.Helper()
	record, err := format.Parse("1...\n..1.\n.3..\n....\ncage 7 r4c3 r4c4\nrequire r1c3 < r1c4")
	if err != nil {
		t.Fatal(err)
	}
	record.Title = markupTitle
	p, err := record.Puzzle(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	path, err := steps.Solve(t.Context(), p, steps.Options{})
	if err != nil || len(path.Steps) < 5 {
		t.Fatal(path, err)
	}
	return Picture{Record: record, Steps: path.Steps}
}

func pageOf(t *testing.T, pictures ...Picture) string {
	t.Helper()
	var page bytes.Buffer
	if err := WriteHTML(&page, pictures...); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestAStepAddsLittleToAPage(t *testing.T) {
	whole := solvedPicture(t)
	first := whole
	first.Steps = whole.Steps[:1]
	if each := (len(pageOf(t, whole)) - len(pageOf(t, first))) / (len(whole.Steps) - 1); each > 1200 {
		t.Errorf("a step takes %d bytes", each)
	}
}

func TestAStepOffTheBoardIsAnError(t *testing.T) {
	picture := solvedPicture(t)
	picture.Steps = []steps.Step{{Places: []steps.Candidate{{Cell: puzzle.Cell{Row: 4}, Value: 1}}}}
	if err := WriteHTML(new(bytes.Buffer), picture); err == nil || !strings.Contains(err.Error(), "r5c1") {
		t.Errorf("got %v", err)
	}
}

// driver works the page as a user would, and leaves a report in it.
const driver = `<script>
const $ = (selector) => document.querySelector(selector);
const showing = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length > 0);
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const views = [
	() => {}, () => $(".next").click(), () => press("ArrowRight"), () => press("ArrowLeft"), () => $(".back").click(),
	() => press("ArrowLeft"), () => $("li:nth-child(4) button").click(), () => press("End"), () => $(".first").click(),
].map((act) => {
	act();
	return {
		Text: $(".now").textContent,
		Marks: showing("[class^=during-] > *").length,
		Candidates: showing("[class^=until-] text").length,
		Placed: showing("[class^=after-] text").length,
	};
});
const report = document.body.appendChild(document.createElement("pre"));
report.hidden = true;
report.textContent = JSON.stringify({
	Views: views, Title: document.title, Heading: $("h1").textContent, Width: innerWidth,
	Overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
	Requests: performance.getEntriesByType("resource").length + document.images.length,
});
</script>`

// A report is what the driver saw.
type report struct {
	Views []struct {
		Text                      string
		Marks, Candidates, Placed int
	}
	Title, Heading            string
	Width, Overflow, Requests int
}

func TestPageInABrowser(t *testing.T) {
	testkit.Need(t, "chromium")
	picture := solvedPicture(t)
	got := drive(t, pageOf(t, picture))
	if got.Title != markupTitle || got.Heading != markupTitle || got.Requests > 0 {
		t.Errorf("the title is not just text, or the page makes requests: %+v", got)
	}
	if got.Width > 500 || got.Overflow > 0 {
		t.Errorf("in a window %d wide, the page overflows by %d", got.Width, got.Overflow)
	}

	end := len(picture.Steps)
	for i, step := range []int{0, 1, 2, 1, 0, 0, 3, end, 0} {
		view := got.Views[i]
		placed := 0
		for _, taken := range picture.Steps[:step] {
			placed += len(taken.Places)
		}
		isOver := step == end
		isRight := view.Placed == placed && (view.Marks == 0) == isOver && (view.Candidates == 0) == isOver
		if !isRight || (step < end && !strings.HasSuffix(view.Text, picture.Steps[step].Text)) {
			t.Errorf("after action %d, want step %d, got %+v", i, step+1, view)
		}
	}
}

// drive opens a page at a phone's width, and runs the driver in it.
func drive(t *testing.T, page string) (got report) {
	t.Helper()
	dir := t.TempDir()
	file := filepath.Join(dir, "page.html")
	if err := os.WriteFile(file, []byte(page+driver), 0o666); err != nil {
		t.Fatal(err)
	}
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(dir, "profile"),
		"--window-size=390,844", "--dump-dom", "file://" + file,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it.
	}
	dom, err := exec.CommandContext(t.Context(), "chromium", args...).Output()
	match := regexp.MustCompile(`<pre hidden="">(.*)</pre>`).FindSubmatch(dom)
	if match == nil {
		t.Fatalf("the page made no report: %v", err)
	}
	if err := json.Unmarshal([]byte(html.UnescapeString(string(match[1]))), &got); err != nil {
		t.Fatal(err)
	}
	return got
}
