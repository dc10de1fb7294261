package rules

import (
	"cmp"
	"fmt"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// Says explains a puzzle's lines of one variant in a sentence for players. There
// must be at least one line, and if they have patterns, the same in each.
func Says(shape puzzle.Shape, lines []Line) string {
	// {n} comes first, since a variant's usual number may be a blank itself.
	sentence := strings.ReplaceAll(lines[0].variant.says, "{n}", numberInWords(lines))

	lastLow, firstHigh := EntropicBands(shape)
	box := geometry.Box(shape)
	blanks := strings.NewReplacer(
		"{half up}", fmt.Sprint(usualWhisperGap(shape)),
		"{half down}", fmt.Sprint(UsualLockoutGap(shape)),
		"{low}", fmt.Sprint(shape.Digit(lastLow)),
		"{high}", fmt.Sprint(shape.Digit(firstHigh)),
		"{pair}", fmt.Sprint(shape.Digit(1)+shape.Digit(shape.MaxValue())),
		"{box}", fmt.Sprintf("%d×%d", box.Rows, box.Cols),
		"{pattern}", lines[0].Pattern,
		" 2 times ", " twice ",
	)
	return blanks.Replace(sentence)
}

// numberInWords returns the number that the lines of one variant have in
// common, or else words that send the player to the drawing.
func numberInWords(lines []Line) string {
	usual := lines[0].variant.usual
	first := cmp.Or(lines[0].Number, usual)
	allAlike, allShown := true, true
	for _, l := range lines {
		if cmp.Or(l.Number, usual) != first {
			allAlike = false
		}
		if l.Number == "" {
			allShown = false
		}
	}
	switch {
	case allAlike:
		return first
	case allShown:
		return "the number shown"
	}
	return "the number shown (or else " + usual + ")"
}
