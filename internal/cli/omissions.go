package cli

import (
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/cli/render"
)

// omissions tally what the output of a batch has left out, so that each kind of thing
// gets one note however many puzzles had it. These notes are about the output and cast
// no doubt on a puzzle, so --strict leaves them alone.
type omissions []tally

type tally struct {
	render.Omission
	first   format.Source
	puzzles int
}

func (o *omissions) add(at format.Source, omission render.Omission) {
	i := slices.IndexFunc(*o, func(t tally) bool { return t.Omission == omission })
	if i < 0 {
		*o = append(*o, tally{Omission: omission, first: at, puzzles: 1})
		return
	}
	(*o)[i].puzzles++
}

func (o omissions) print(to *console) {
	for _, t := range o {
		text := fmt.Sprintf("%v: note: the output leaves out the %s", t.first, t.What)
		if t.puzzles > 1 {
			text += fmt.Sprintf(" (in %d puzzles from here on)", t.puzzles)
		}
		if t.Remedy != "" {
			text += ": " + t.Remedy
		}
		to.note(text)
	}
}
