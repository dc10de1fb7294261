package links

import (
	"encoding/json"

	"satgrid/internal/rules"
)

// A key is a place in f-puzzles JSON where a variant is kept.
type key struct {
	name string
	form
}

// negativePrefix starts the name of a key that is really in the list "negative".
const negativePrefix = "negative "

// A form is how the value of a key stands for rule lines.
type form struct {
	read  reader // nil if the key is read as another variant, which means the same
	write writer
	draw  painter // nil if SudokuPad draws the key unaided
	// legend names the drawing, where the variant's sentence cannot because
	// booklets draw it another way.
	legend string
}

// A reader returns, for each rule line that a key's value stands for, what
// follows the variant's word. It is not called for a value that holds nothing.
type reader func(r *reading, raw json.RawMessage) ([]string, error)

// A writer adds a line to the named key, or says why it cannot and adds nothing.
type writer func(w *writing, name string, l rules.Line) error

// A painter adds the drawings of a line that was written.
type painter func(w *writing, l rules.Line)

func (f form) drawn(draw painter) form {
	f.draw = draw
	return f
}

func asSight(legend string) form {
	return form{read: eachItem(readSight), write: writeSight, legend: legend}
}

func asLetter(letter scalar) form { return form{read: readXV(letter), write: writeXV(letter)} }

// These forms serve several variants.
var (
	asFlag        = form{read: readFlag, write: writeFlag}
	asCells       = form{read: eachItem(readCells), write: writeCells}
	asMarkedCells = form{read: readMarkedCells, write: writeMarkedCells}
	asDot         = form{read: eachItem(readDot), write: writeDot}
	asLine        = form{read: readLines(1), write: writeLine}
	// asLongLine is for a line that says nothing without a cell between its ends.
	asLongLine = form{read: readLines(3), write: writeLine}
)

// These serve one variant each.
var (
	asRegions         = form{read: readJigsaw, write: writeJigsaw}
	asDisjointBoxes   = form{read: readDisjointBoxes, write: writeDisjointBoxes}
	asDisjointRegions = form{read: readDisjointRegions, write: writeFlag}
	asRegion          = form{read: eachItem(readCells), write: writeRegion}
	asBareCage        = form{read: eachItem(readBareCage), write: writeCells}
	asCage            = form{read: eachItem(readCage), write: writeCage}
	asLittleKiller    = form{read: eachItem(readLittleKiller), write: writeLittleKiller}
	asArrow           = form{read: eachItem(readArrow), write: writeArrow}
	asClone           = form{read: eachItem(readClone), write: writeClone}
	asQuadruple       = form{read: eachItem(readQuadruple), write: writeQuadruple}
	asWhisper         = form{read: eachItem(readValuedLines), write: writeValuedLine, draw: numbered("German Whispers", "#67F067")}
	asLockout         = form{read: readLines(2), write: writeLockout, draw: diamondEnded("Lockout", "#AABEEF")}
	asDoubleArrow     = form{read: readLines(3), write: writeDoubleArrow, draw: ringEnded("Double Arrow", "#C54B8B")}
	asModular         = form{read: readLines(1), write: writeModular, draw: stroke("Modular Line", "#33BBBB")}
)

// These are only written: they read back as something else that means the same.
var (
	asMarks          = form{write: writeMarks}
	windowsAsRegions = form{write: writeWindows}
	sumAsCage        = form{write: writeSumAsCage}
	asLineForward    = form{write: writeLine}
	asLineBackward   = form{write: writeLineBackward}
)
