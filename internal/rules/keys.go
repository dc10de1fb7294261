package rules

import "encoding/json"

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
	says  string  // the rule in words, for a player
	draw  painter // nil if SudokuPad draws the key unaided
}

// A reader returns, for each rule line that a key's value stands for, what
// follows the variant's word. It is not called for a value that holds nothing.
type reader func(r *reading, raw json.RawMessage) ([]string, error)

// A writer adds a line to the named key, or says why it cannot and adds nothing.
type writer func(w *writing, name string, l Line) error

// A painter adds the drawings of a line that was written.
type painter func(w *writing, l Line)

func (f form) drawn(draw painter) form {
	f.draw = draw
	return f
}

// as returns f for a variant that is only written so.
func (f form) as(write writer) form { return form{write: write, says: f.says} }

// These forms serve several variants, each with its own words.

func asFlag(says string) form  { return form{read: readFlag, write: writeFlag, says: says} }
func asCells(says string) form { return form{read: eachItem(readCells), write: writeCells, says: says} }
func asDot(says string) form   { return form{read: eachItem(readDot), write: writeDot, says: says} }
func asSight(says string) form { return form{read: eachItem(readSight), write: writeSight, says: says} }
func asLine(says string) form  { return form{read: readLines(1), write: writeLine, says: says} }

// asLongLine is for a line that says nothing without a cell between its ends.
func asLongLine(says string) form { return form{read: readLines(3), write: writeLine, says: says} }

func asMarkedCells(says string) form {
	return form{read: readMarkedCells, write: writeMarkedCells, says: says}
}

func asLetter(letter scalar, says string) form {
	return form{read: readXV(letter), write: writeXV(letter), says: says}
}

const (
	disjointRule = "Cells at the same place in their regions differ."
	cageRule     = "Digits in a cage do not repeat, and sum to its number if it has one."
)

var (
	asRegions = form{read: readJigsaw, write: writeJigsaw}
	asMarks   = form{write: writeMarks}

	asDisjointBoxes   = form{read: readDisjointBoxes, write: writeDisjointBoxes, says: disjointRule}
	asDisjointRegions = form{read: readDisjointRegions, write: writeFlag, says: disjointRule}

	asRegion         = form{read: eachItem(readCells), write: writeRegion, says: "A shaded region holds every digit once."}
	windowsAsRegions = asRegion.as(writeWindows)

	asBareCage = form{read: eachItem(readBareCage), write: writeCells, says: cageRule}
	asCage     = form{read: eachItem(readCage), write: writeCage, says: cageRule}
	sumAsCage  = asCage.as(writeSumAsCage)

	asThermometer        = asLine("Digits rise from the bulb of a grey thermometer.")
	lessAsThermometer    = asThermometer.as(writeLine)
	greaterAsThermometer = asThermometer.as(writeLineBackward)

	asLittleKiller = form{read: eachItem(readLittleKiller), write: writeLittleKiller,
		says: "A number outside with an arrow is the sum of that diagonal."}
	asArrow = form{read: eachItem(readArrow), write: writeArrow,
		says: "Digits on an arrow sum to the number in its circle."}
	asClone = form{read: eachItem(readClone), write: writeClone,
		says: "Shaded copies of a shape hold the same digits."}
	asQuadruple = form{read: eachItem(readQuadruple), write: writeQuadruple,
		says: "The digits in a circle on a corner are in the four cells around it."}
	asWhisper = form{read: eachItem(readValuedLines), write: writeValuedLine, draw: numbered("German Whispers", "#67F067"),
		says: "Neighbours on a green line differ by at least its number, or half the largest digit, rounded up."}
	asLockout = form{read: readLines(2), write: writeLockout, draw: diamondEnded("Lockout", "#AABEEF"),
		says: "Two joined diamonds differ by at least half the largest digit, rounded down, and their line lies outside their range."}
	asDoubleArrow = form{read: readLines(3), write: writeDoubleArrow, draw: ringEnded("Double Arrow", "#C54B8B"),
		says: "Digits on a line between two purple circles have the same sum as those in the circles."}
	asModular = form{read: readLines(1), write: writeModular, draw: stroke("Modular Line", "#33BBBB"),
		says: "Any three cells in a row on a teal line differ modulo 3."}
)
