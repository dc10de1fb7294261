package picture

import (
	"slices"
	"strings"
	"testing"

	"satgrid/puzzle"
)

func TestRulesAreStatedOnce(t *testing.T) {
	killer := on(four, "cage 3 r1c1 r1c2", "antiking")
	text := strings.Join(pages(t, BookletOptions{}, killer, killer, on(four, "antiking"), killer), " ")
	for words, want := range map[string]int{
		"Rules for every puzzle Fill every row": 1, "Fill every row": 1, "Antiking": 1,
		"dashed cage": 2, "Rules as for puzzle 1.": 1,
	} {
		if strings.Count(text, words) != want {
			t.Errorf("want %q %d times in %q", words, want, text)
		}
	}
}

func TestLongSharedRulesGetTheirOwnPages(t *testing.T) {
	s := sketch{Shape: four, Prose: strings.Repeat("item\n", 90), Title: "Twin"}
	got := pages(t, BookletOptions{}, s, s)
	if len(got) != 3 || strings.Count(got[0]+got[1], "item") != 90 || !strings.HasSuffix(got[2], "1 Twin 2 Twin") {
		t.Errorf("got %q", got)
	}
}

func TestSectionsAndLargeBoardsStartPages(t *testing.T) {
	first, second := sketch{Shape: four, Section: "First"}, sketch{Shape: four, Section: "Second"}
	large := sketch{Shape: puzzle.Samurai(), Section: "Second"}
	got := pages(t, BookletOptions{Title: "Book", Author: "Club"}, first, first, second, large, second)
	want := []string{
		"Page 1 Book by Club First 1 ",
		"Book · Page 2 Second 3 ",
		"Book · Page 3 Second 4 ",
		"Book · Page 4 Second 5 ",
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %q", got)
	}
	if got := pages(t, BookletOptions{PerPage: 2}, large, large); len(got) != 1 {
		t.Errorf("two large boards take %d pages", len(got))
	}
	square := sketch{Shape: puzzle.Latin(17)}
	if got := pages(t, BookletOptions{}, square, square); len(got) != 1 {
		t.Errorf("two of the usual squares take %d pages", len(got))
	}
}

func TestAuthorAndProseAreKept(t *testing.T) {
	const odd = `</text> ) Tj \ &`
	s := sketch{Shape: four, Title: "Title", Author: odd, Prose: "One.\n\n" + odd}
	doc := draw(t, s)
	got := doc.summary("author") + doc.summary("prose")
	if want := "[by " + odd + "][In the setter's words] [One.] [" + odd + "]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	long := sketch{Shape: four, Title: strings.Repeat("long ", 30), Author: "Club"}
	team := sketch{Shape: four, Title: "Short", Author: strings.Repeat("team ", 20)}
	text := pages(t, BookletOptions{}, s, long, team)[0]
	for _, want := range []string{
		"1 Title by " + odd, "In the setter's words One. " + odd, long.Title + "by Club", clean("3 Short by " + team.Author),
	} {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in %q", want, text)
		}
	}
}
