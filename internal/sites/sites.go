// Package sites lists the places on a board where a setter could draw one more rule line, and
// reads off a grid which line it keeps to in each place. So one solution speaks for thousands
// of lines, with none of them compiled.
package sites

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// kinds has the rules that "generate --with" draws, as far as one line makes sense alone.
var kinds = []struct {
	name  string
	sites func(*board) []Site
}{
	{"kropki", (*board).dots},
	{"futoshiki", (*board).signs},
	{"killer", (*board).killerCages},
	{"kenken", (*board).kenkenCages},
	{"thermo", (*board).thermos},
	{"arrow", (*board).arrows},
	{"sandwich", (*board).sandwiches},
	{"skyscraper", (*board).skyscrapers},
}

// Kinds returns the names of the kinds of line.
func Kinds() []string {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.name)
	}
	return names
}

// CheckKinds returns an error unless each name is one of Kinds.
func CheckKinds(names []string) error {
	known := Kinds()
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("%q is no kind of rule that can be added as one line: want some of %s",
				name, strings.Join(known, ","))
		}
	}
	return nil
}

// Of returns the sites of the named kinds in a puzzle, whose rule lines are drawn already.
// They come in the order of Kinds, and the smaller ones of a kind come first.
func Of(p *puzzle.Puzzle, drawn []rules.Line, names []string) ([]Site, error) {
	if err := CheckKinds(names); err != nil {
		return nil, err
	}
	b := newBoard(p, drawn)
	var all []Site
	for _, kind := range kinds {
		if slices.Contains(names, kind.name) {
			all = append(all, kind.sites(b)...)
		}
	}
	return all, nil
}
