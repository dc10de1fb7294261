package picture

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"
	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A typeface is a font that is embedded in a PDF file.
type typeface struct {
	family string // in lower case, as fpdf reports it
	glyphs *sfnt.Font
	buffer sfnt.Buffer
}

func embed(doc *fpdf.Fpdf, family string, ttf []byte) (*typeface, error) {
	doc.AddUTF8FontFromBytes(family, "", bytes.Clone(ttf)) // fpdf writes to the bytes, so it gets a copy.
	glyphs, err := sfnt.Parse(ttf)
	return &typeface{family: family, glyphs: glyphs}, err
}

// missingGlyph is the index that a font gives for a character that it lacks.
const missingGlyph sfnt.GlyphIndex = 0

func (t *typeface) glyph(r rune) sfnt.GlyphIndex {
	index, _ := t.glyphs.GlyphIndex(&t.buffer, r)
	return index
}

// printable replaces the characters that t lacks, on some of which fpdf panics.
func (t *typeface) printable(s string) string {
	return strings.Map(func(r rune) rune {
		if t.glyph(r) == missingGlyph {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// ems returns the width of s at size 1.
func (t *typeface) ems(s string) float64 {
	const em = 1000 // PDF measures glyphs in thousandths of the font's size.
	width := 0.0
	for _, r := range t.printable(s) {
		// This cannot fail, since t has the glyph.
		advance, _ := t.glyphs.GlyphAdvance(&t.buffer, t.glyph(r), fixed.I(em), imagefont.HintingNone)
		width += float64(advance.Round()) / em
	}
	return width
}

// A pdfCanvas draws on the last page of a document. It scales what it is given,
// and then moves it by offset, to get points of 1/72 inch.
type pdfCanvas struct {
	doc           *fpdf.Fpdf
	regular, bold *typeface
	offset        point
	scale         float64
}

func newPDFCanvas(size point) (pdfCanvas, error) {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: size.x, Ht: size.y}})
	// The same input must give the same bytes.
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetLineCapStyle("round")
	doc.SetLineJoinStyle("round")
	regular, err := embed(doc, "goregular", goregular.TTF)
	if err != nil {
		return pdfCanvas{}, err
	}
	bold, err := embed(doc, "gobold", gobold.TTF)
	if err != nil {
		return pdfCanvas{}, err
	}
	return pdfCanvas{doc: doc, regular: regular, bold: bold, scale: 1}, nil
}

// setProperties gives the document a title and an author, unless they are empty.
func (c pdfCanvas) setProperties(title, author string) {
	const isUTF8 = false // fpdf's own conversion panics on a character past U+FFFF.
	if title != "" {
		c.doc.SetTitle(textString(title), isUTF8)
	}
	if author != "" {
		c.doc.SetAuthor(textString(author), isUTF8)
	}
}

// textString encodes s as PDF wants it outside a page: as UTF-16, after a byte order mark.
func textString(s string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

// place returns where p is on the page.
func (c pdfCanvas) place(p point) (x, y float64) {
	p = p.times(c.scale).plus(c.offset)
	return p.x, p.y
}

// paint calls draw with s in force, and with fpdf's word for filling or stroking.
func (c pdfCanvas) paint(s style, draw func(how string)) {
	const thinnest = 0.3 // A printer may lose a thinner line.
	how := ""
	if s.fill != "" {
		c.doc.SetFillColor(rgb(s.fill))
		how += "F"
	}
	if s.stroke != "" {
		c.doc.SetDrawColor(rgb(s.stroke))
		c.doc.SetLineWidth(max(s.width*c.scale, thinnest))
		how += "D"
	}
	if s.dashed {
		c.doc.SetDashPattern([]float64{dashLength * c.scale, dashGap * c.scale}, 0)
		defer c.doc.SetDashPattern(nil, 0)
	}
	if s.opacity != 0 {
		c.doc.SetAlpha(s.opacity, "Normal")
		defer c.doc.SetAlpha(1, "Normal")
	}
	draw(how)
}

// rgb reads a colour such as "#aabbcc", or "#abc", which is short for it.
func rgb(colour string) (r, g, b int) {
	digits := strings.TrimPrefix(colour, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	channels, _ := hex.DecodeString(digits) // Every colour is a constant of the program.
	return int(channels[0]), int(channels[1]), int(channels[2])
}

func (c pdfCanvas) group(_ string, draw func()) { draw() }

func (c pdfCanvas) rect(corner, size point, radius float64, s style) {
	x, y := c.place(corner)
	size = size.times(c.scale)
	c.paint(s, func(how string) {
		const allCorners = "1234"
		if radius <= 1 { // So small a curve would not be seen.
			c.doc.Rect(x, y, size.x, size.y, how)
		} else {
			c.doc.RoundedRect(x, y, size.x, size.y, radius*c.scale, allCorners, how)
		}
	})
}

func (c pdfCanvas) circle(centre point, radius float64, s style) {
	x, y := c.place(centre)
	c.paint(s, func(how string) { c.doc.Circle(x, y, radius*c.scale, how) })
}

func (c pdfCanvas) lines(s style, lines ...[]point) {
	if len(lines) == 0 {
		return // PDF does not allow a path without points.
	}
	c.paint(s, func(how string) {
		for _, line := range lines {
			c.doc.MoveTo(c.place(line[0]))
			for _, p := range afterFirst(line) {
				c.doc.LineTo(c.place(p))
			}
		}
		c.doc.DrawPath(how)
	})
}

func (c pdfCanvas) text(at point, s string, f font) {
	f = c.measured(f)
	if !f.fromLeft {
		at.x -= f.width(s) / 2
	}
	x, y := c.place(at.plus(pt(0, middleToBaseline*f.size)))
	// fpdf keeps every page in memory, and would repeat a font that is in force.
	size := f.size * c.scale
	sizeInForce, _ := c.doc.GetFontSize()
	if sizeInForce != size || c.doc.GetFontFamily() != f.face.family {
		c.doc.SetFont(f.face.family, "", size)
	}
	c.doc.SetTextColor(rgb(f.colour))
	c.doc.Text(x, y, f.face.printable(s))
}

func (c pdfCanvas) measured(f font) font {
	f.face = c.regular
	if f.bold {
		f.face = c.bold
	}
	return f
}
