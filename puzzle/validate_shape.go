package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

const (
	maxSide       = int(MaxValue)
	maxMagicOrder = 12
	maxDigit      = 999
	maxGrids      = 100
)

var errZero = errors.New("the shape is zero: a puzzle needs a kind and a size, and comes from puzzle.New")

// Validate returns an error if no puzzle can have this shape.
func (s Shape) Validate() error {
	if s == classic {
		return nil
	}
	if s == (Shape{}) {
		return errZero
	}
	// The other tests work with the size and the digits, so those come first.
	if err := cmp.Or(s.validateKind(), s.validateSize(), s.Digits.validate()); err != nil {
		return err
	}
	return cmp.Or(s.validateForKind(), s.validateBox(), s.validateMasks())
}

func (s Shape) validateKind() error {
	switch s.Kind {
	case KindSudoku, KindLatin, KindMagic, KindFree, KindSamurai:
		return nil
	}
	return fmt.Errorf("unknown kind %q: want sudoku, magic, latin, free or samurai", s.Kind)
}

func (s Shape) validateSize() error {
	switch {
	case s.Size < 1 || s.Cols() < 1:
		return fmt.Errorf("a grid needs at least one cell on a side, not %d", min(s.Size, s.Cols()))
	case s.Kind == KindMagic && s.Size > maxMagicOrder:
		return fmt.Errorf("a magic square of order %d is past the limit of order %d", s.Size, maxMagicOrder)
	case s.Size > maxSide || s.Cols() > maxSide:
		return fmt.Errorf("a %s grid is past the limit of %dx%[2]d", s.dimensions(), maxSide)
	}
	return nil
}

func (d Digits) validate() error {
	switch {
	case d == Digits{}:
		return nil
	case d.First < 0:
		return fmt.Errorf("the digits cannot start below 0, at %d", d.First)
	case d.Count < 1:
		return errors.New("the last digit is below the first")
	case d.Count > int(MaxValue):
		return fmt.Errorf("%d digits are past the limit of %d", d.Count, MaxValue)
	case d.First > maxDigit-d.Count+1:
		return fmt.Errorf("the digits are past the limit of %d", maxDigit)
	}
	return nil
}

// validateForKind tests what the kind fixes: the sides and digits of a magic square or a samurai.
func (s Shape) validateForKind() error {
	switch s.Kind {
	case KindMagic:
		switch {
		case s.Cols() != s.Size:
			return fmt.Errorf("a magic square cannot be %s", s.dimensions())
		case int(s.MaxValue()) != s.Cells():
			return fmt.Errorf("a magic square of order %d has %d digits, not %d", s.Size, s.Cells(), s.MaxValue())
		case s.Void != "":
			return errors.New("a magic square has no void cells")
		}
	case KindSamurai:
		switch {
		case s.Size != samuraiSize || s.Cols() != samuraiSize:
			return fmt.Errorf("a samurai is %dx%[1]d, not %s", samuraiSize, s.dimensions())
		case s.MaxValue() != samuraiValues:
			return fmt.Errorf("a samurai has %d digits, not %d", samuraiValues, s.MaxValue())
		}
	}
	return nil
}

func (s Shape) validateBox() error {
	switch {
	case s.Kind == KindSudoku:
		return s.validateSudokuBox()
	case s.Box == Box{}:
		return nil
	case s.Kind == KindLatin || s.Kind == KindMagic:
		return fmt.Errorf("a %s square has no boxes", s.Kind)
	}
	return fmt.Errorf("a %s board has no choice of boxes", s.Kind)
}

// validateSudokuBox tests that the boxes tile the grid and have a cell for each
// digit. A board with a width or digits of its own may have smaller boxes.
func (s Shape) validateSudokuBox() error {
	tilesDown := s.Box.Rows > 0 && s.Size%s.Box.Rows == 0
	tilesAcross := s.Box.Cols > 0 && s.Cols()%s.Box.Cols == 0
	cells := Value(s.Box.Rows * s.Box.Cols)
	mayBeSmall := s.Width != 0 || s.Digits != Digits{}
	suitsDigits := mayBeSmall || cells == s.MaxValue()
	switch {
	case !tilesDown || !tilesAcross || !suitsDigits:
		return fmt.Errorf("%v boxes do not fit a %s grid", s.Box, s.dimensions())
	case cells > s.MaxValue():
		return fmt.Errorf("%v boxes have more cells than there are digits, which are %d", s.Box, s.MaxValue())
	}
	return nil
}

func (s Shape) validateMasks() error {
	for _, mask := range []Mask{s.Void, s.Grids} {
		marks := strings.Count(string(mask), string(picked)) + strings.Count(string(mask), string(unpicked))
		marksEachCell := len(mask) == s.Cells() && marks == len(mask)
		if mask != "" && !marksEachCell {
			return fmt.Errorf("a mask needs a %q or a %q for each of the %d cells", picked, unpicked, s.Cells())
		}
	}
	if s.Grids == "" {
		return nil
	}
	if s.Kind != KindFree {
		return errors.New(`only a free board has grids: add "kind free"`)
	}
	corners := s.Corners()
	if len(corners) > maxGrids {
		return fmt.Errorf("%d grids are past the limit of %d", len(corners), maxGrids)
	}
	side := int(s.MaxValue())
	for _, corner := range corners {
		bottomRight := Cell{Row: corner.Row + side - 1, Col: corner.Col + side - 1}
		if !s.encloses(bottomRight) {
			return fmt.Errorf("a %dx%[1]d grid at %v does not fit the %s board", side, corner, s.dimensions())
		}
	}
	return nil
}

// validateEnclosed returns an error unless s is valid and has the cells inside its grid.
func (s Shape) validateEnclosed(cells []Cell) error {
	if err := s.Validate(); err != nil {
		return err
	}
	for _, c := range cells {
		if !s.encloses(c) {
			return s.errOffBoard(c)
		}
	}
	return nil
}

// validateCells returns an error unless the cells are on the board.
func (s Shape) validateCells(cells ...Cell) error {
	for _, c := range cells {
		if !s.Contains(c) {
			return s.errOffBoard(c)
		}
	}
	return nil
}

func (s Shape) errOffBoard(c Cell) error {
	if s.IsVoid(c) {
		return fmt.Errorf("%v is void", c)
	}
	return fmt.Errorf("%v is outside the %s grid", c, s.dimensions())
}
