package picture

import (
	"bytes"
	"fmt"
	"io"
	"math"
)

// sheetStart opens a document, given its width, its height and its background.
const sheetStart = `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" ` +
	`font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<rect width="%[1]d" height="%[2]d" fill="%[3]s"/>
`

// WriteSVG writes one SVG document that holds the pictures in reading order. A
// fault in one of them is an [*Error].
func WriteSVG(w io.Writer, pictures ...Picture) error {
	if len(pictures) == 0 {
		return errNoPictures
	}
	panels := make([]*panel, len(pictures))
	for i, picture := range pictures {
		p, err := drawPanel(picture)
		if err != nil {
			return &Error{Index: i, Err: err}
		}
		panels[i] = p
	}
	_, err := w.Write(sheet(panels))
	return err
}

// sheet returns a document with the panels in a table. Each column is as wide as
// its widest panel, and each row as high as its highest.
func sheet(panels []*panel) []byte {
	columns := columnsFor(len(panels))
	rows := divideRoundingUp(len(panels), columns)
	widths := make([]int, columns)
	heights := make([]int, rows)
	for i, p := range panels {
		row, column := i/columns, i%columns
		width, height := p.size()
		widths[column] = max(widths[column], width)
		heights[row] = max(heights[row], height)
	}
	lefts, totalWidth := offsets(widths)
	tops, totalHeight := offsets(heights)

	var doc bytes.Buffer
	fmt.Fprintf(&doc, sheetStart, totalWidth, totalHeight, paper)
	for i, p := range panels {
		row, column := i/columns, i%columns
		width, height := p.size()
		fmt.Fprintf(&doc, "<g transform=\"translate(%d %d)\">\n", lefts[column], tops[row])
		fmt.Fprintf(&doc, "<svg width=\"%d\" height=\"%d\">\n", width, height)
		doc.Write(p.Bytes())
		doc.WriteString("</svg>\n</g>\n")
	}
	doc.WriteString("</svg>\n")
	return doc.Bytes()
}

// columnsFor puts a few panels in one row, and many in a square.
func columnsFor(panels int) int {
	const few = 3
	if panels <= few {
		return panels
	}
	return max(few, int(math.Ceil(math.Sqrt(float64(panels)))))
}

func divideRoundingUp(a, b int) int { return (a + b - 1) / b }

// offsets lays some lengths end to end, and returns where each starts.
func offsets(lengths []int) (starts []int, total int) {
	for _, length := range lengths {
		starts = append(starts, total)
		total += length
	}
	return starts, total
}
