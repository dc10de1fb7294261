package picture

import (
	"context"
	"fmt"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"satgrid/format"
	"satgrid/internal/facts"
	"satgrid/puzzle"
	"satgrid/steps"
)

// This file draws steps. Each candidate and each placed value is drawn once, in a
// group that is named for the steps during which it shows: "until-3" or "after-3".
// The marks of a step are in "during-3". A page then only has to hide groups.

const (
	candidateInk = "#444"
	factInk      = "#7a3fd1"
	// mostHousesOutlined is the number past which outlines only hide each other.
	mostHousesOutlined = 8
)

var (
	houseOutline = style{stroke: factInk, width: 2}
	cellFrame    = style{stroke: factInk, width: 2}
	ruleOutline  = style{stroke: otherInk, width: 2.5, dashed: true}
	factShade    = style{fill: factInk, opacity: 0.09}
	ruleShade    = style{fill: "#f59e0b", opacity: 0.16}
	optionRing   = style{stroke: factInk, width: 1.2}
	removedCross = style{stroke: faultInk, width: 1.3}
	placedFrame  = style{fill: notedTint, stroke: notedInk, width: 2.5}
)

// validateSteps checks that the steps are about this board.
func (p Picture) validateSteps() error {
	for _, step := range p.Steps {
		var cells []puzzle.Cell
		for _, c := range slices.Concat(step.Places, step.Removes) {
			if c.Value < 1 || c.Value > p.Shape.MaxValue() {
				return fmt.Errorf("a step has the value %d, but values go from 1 to %d", c.Value, p.Shape.MaxValue())
			}
			cells = append(cells, c.Cell)
		}
		for _, fact := range step.Because {
			cells = append(cells, fact.Cells...)
		}
		for _, c := range cells {
			if !p.Shape.Contains(c) {
				return fmt.Errorf("a step has %v, which is outside the grid", c)
			}
		}
	}
	return nil
}

// startOfSteps returns the position of a record's clues, and of any cells that are filled in.
func startOfSteps(r format.Record, filled puzzle.Grid) (*facts.Position, error) {
	p, err := r.Puzzle(context.Background())
	if err != nil {
		return nil, err
	}
	pos := facts.Start(p)
	for i, v := range filled {
		if v != puzzle.Blank {
			pos.Place(facts.Candidate{Cell: facts.Cell(i), Value: v})
		}
	}
	return pos, nil
}

func (d *drawing) drawSteps() {
	if d.position == nil {
		return
	}
	_, filled := d.valueFonts()
	pos := d.position
	showing := d.pencilMarks(pos)
	for i, step := range d.Steps {
		d.group(fmt.Sprint("during-", i), func() { d.markFacts(step, pos) })
		for _, c := range step.Places {
			pos.Place(d.candidateOf(c))
		}
		for _, c := range step.Removes {
			pos.Remove(d.candidateOf(c))
		}

		var gone []facts.Candidate
		showing = slices.DeleteFunc(showing, func(c facts.Candidate) bool {
			goes := !pos.Has(c) || !pos.IsOpen(c.Cell)
			if goes {
				gone = append(gone, c)
			}
			return goes
		})
		d.group(fmt.Sprint("until-", i), func() { d.drawPencilMarks(gone) })
		if d.isPage {
			for _, c := range step.Places {
				d.group(fmt.Sprint("after-", i), func() { d.text(d.valueCentre(c.Cell), d.symbol(c.Value), filled) })
			}
		}
	}
	d.group("candidates", func() { d.drawPencilMarks(showing) })

	// The conclusions lie over every candidate.
	for i, step := range d.Steps {
		d.group(fmt.Sprint("during-", i), func() { d.markConclusions(step, filled) })
	}
}

func (d *drawing) candidateOf(c steps.Candidate) facts.Candidate {
	return facts.Candidate{Cell: facts.Cell(d.Shape.Index(c.Cell)), Value: c.Value}
}

// pencilMarks returns the candidates of the open cells.
func (d *drawing) pencilMarks(pos *facts.Position) []facts.Candidate {
	var all []facts.Candidate
	for c := range pos.Board.Cells() {
		if pos.IsOpen(c) {
			all = append(all, pos.Options(facts.OfCell(c))...)
		}
	}
	return all
}

func (d *drawing) drawPencilMarks(candidates []facts.Candidate) {
	for _, c := range candidates {
		at, side := d.slot(d.Shape.Cell(int(c.Cell)), c.Value)
		f := font{size: side * 0.95, colour: candidateInk}.fitting(d.widestSymbol(), side*0.9)
		d.text(at, d.symbol(c.Value), f)
	}
}

// slot returns the centre and the height of a candidate. Each value has its own
// place in a cell, so that none moves when another goes.
func (d *drawing) slot(c puzzle.Cell, v puzzle.Value) (centre point, side float64) {
	const (
		largestSide = 13
		marksRoom   = 35 // which keeps clear of a cage's outline
	)
	values := int(d.Shape.MaxValue())
	columns := int(math.Ceil(math.Sqrt(float64(values))))
	rows := divideRoundingUp(values, columns)

	centre = d.centre(c)
	room := pt(marksRoom, marksRoom)
	if d.cornerUsed[c] > 0 {
		const labelHeight = 8
		centre.y += labelHeight / 2
		room.y -= labelHeight
	}
	side = min(room.y/float64(rows), largestSide)
	width := min(room.x/float64(columns), largestSide)
	place := int(v) - 1
	offset := pt(rowOffset(place%columns, columns)*width, rowOffset(place/columns, rows)*side)
	return centre.plus(offset), side
}

// markFacts frames a cell, outlines a house and rings its options, and gives a rule a dashed outline.
func (d *drawing) markFacts(step steps.Step, pos *facts.Position) {
	var houses []steps.Fact
	for _, fact := range step.Because {
		switch {
		case fact.Rule != "":
			d.shade(fact.Cells, ruleShade)
			d.lines(ruleOutline, d.outline(fact.Cells, 0)...)
		case fact.House == "":
			d.shade(fact.Cells, factShade)
			for _, c := range fact.Cells {
				d.square(d.centre(c), cellSide-8, cellFrame)
			}
		case !slices.ContainsFunc(houses, func(f steps.Fact) bool { return f.House == fact.House }):
			houses = append(houses, fact)
		}
		for _, c := range fact.Cells {
			if pos.Candidates[d.Shape.Index(c)].Has(fact.Value) {
				at, side := d.slot(c, fact.Value)
				d.circle(at, side*0.56, optionRing)
			}
		}
	}
	if len(houses) <= mostHousesOutlined {
		for _, house := range houses {
			d.lines(houseOutline, d.outline(house.Cells, 2.5)...)
		}
	}
}

// markConclusions crosses out each candidate that goes, and frames a value that is placed.
func (d *drawing) markConclusions(step steps.Step, filled font) {
	var crosses [][]point
	for _, c := range step.Removes {
		at, side := d.slot(c.Cell, c.Value)
		arm := side * 0.42
		down, up := pt(arm, arm), pt(arm, -arm)
		crosses = append(crosses, []point{at.minus(down), at.plus(down)}, []point{at.minus(up), at.plus(up)})
	}
	if len(crosses) > 0 {
		d.lines(removedCross, crosses...)
	}
	// In one picture of several steps, the large digit would hide what the earlier ones remove.
	for _, c := range step.Places {
		if d.isPage || len(d.Steps) == 1 {
			const cornerRadius = 8
			size := pt(cellRoom, cellRoom)
			d.rect(d.centre(c.Cell).minus(size.times(0.5)), size, cornerRadius, placedFrame)
			d.text(d.centre(c.Cell), d.symbol(c.Value), filled)
			continue
		}
		at, side := d.slot(c.Cell, c.Value)
		d.square(at, side*1.25, placedFrame)
		d.text(at, d.symbol(c.Value), font{size: side, colour: ink, bold: true}.fitting(d.widestSymbol(), side))
	}
}

func capitalised(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if width == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[width:]
}
