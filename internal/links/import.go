package links

import (
	"errors"
	"fmt"
	"strings"
)

// maxText bounds a link, the JSON in it, and the rule lines that it stands for.
const maxText = 1 << 20

// errLongRules stops a short document that stands for very many cells.
var errLongRules = errors.New("as rule lines it is past the limit of 1 MiB")

// IsDocument reports whether a JSON object is a puzzle as f-puzzles or Sudoku
// Maker writes it.
func IsDocument(object string) bool {
	return isMaker(object) || isFPuzzles(object)
}

// Import reads the JSON of f-puzzles or Sudoku Maker, or a link that holds it.
// It fetches nothing, and refuses a puzzle that has a rule which is not supported.
func Import(text string) (Imported, error) {
	return importText(text, false)
}

// ImportLeniently is Import, but leaves out each rule that is not supported, with
// a note that names it. It still refuses a grid that it cannot read.
func ImportLeniently(text string) (Imported, error) {
	return importText(text, true)
}

func importText(text string, lenient bool) (Imported, error) {
	doc, err := readDocument(text)
	if err != nil {
		return Imported{}, err
	}
	if doc.makerPuzzle() != nil {
		return importMaker(doc, lenient)
	}
	return importFPuzzles(doc, lenient)
}

// readDocument returns the JSON object that text is, or that it links to.
func readDocument(text string) (document, error) {
	if len(text) > maxText {
		return nil, errors.New("the puzzle is past the limit of 1 MiB")
	}
	const byteOrderMark = "\ufeff"
	text = strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))
	if IsLink(text) {
		unpacked, err := unpack(text)
		if err != nil {
			return nil, err
		}
		text = unpacked
	}
	var doc document
	if err := decode([]byte(text), &doc); err != nil {
		return nil, fmt.Errorf("not an f-puzzles puzzle or a Sudoku Maker one: %w", err)
	}
	return doc, nil
}
