package text

import "satgrid/internal/lazy"

const (
	webAddress = `https?://`
	// setterSite is the address of a site for setters, without the scheme.
	setterSite = `([a-z]+\.)*(f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|sudokumaker\.app)[/?]`
	// barePayload is a link without its address. Packed JSON objects all start
	// with N4Ig, which tells a payload from a file name.
	barePayload = `(fpuzzles|fpuz|scl|ctc)?N4Ig`
)

var linkStart = lazy.Regexp(`^\s*((?i:` + webAddress + `|` + setterSite + `)|` + barePayload + `)`)

// IsLink reports whether a line starts as a web address or as a bare SudokuPad
// payload does. Such a line is neither words nor a row of a grid, whatever
// letters it happens to have.
func IsLink(line string) bool {
	return linkStart().MatchString(line)
}
