// Package lzstring reads and writes the Base64 form of the JavaScript library
// lz-string, which is how f-puzzles packs a puzzle into a link.
//
// The format is LZW over UTF-16 units. The text is cut into phrases, and each is
// written as its code in a dictionary that both sides build as they go: after
// each phrase but the first, the phrase before it, with this one's first unit
// added, gets the next code. A unit that is not in the dictionary yet is written
// out in full, and gets a code too. Codes grow wider as the dictionary does.
package lzstring

// These are the codes that do not stand for a phrase.
const (
	narrowUnit = iota // a new unit of narrowBits follows
	wideUnit          // a new unit of wideBits follows
	endOfText
	firstPhrase // the first code that does
)

const (
	narrowBits = 8
	wideBits   = 16
)
