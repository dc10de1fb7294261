package picture

import "satgrid/puzzle"

// A label is an entry of the legend under a grid in an SVG picture.
type label struct {
	text       string
	font       font
	background style
}

func plainLabel(text string) label {
	return label{text: text, font: font{size: 12, colour: ink}, background: style{fill: "#ececec"}}
}

// labels name what the picture alone does not tell: of the board first, and then of
// the kinds of rule.
func (d *drawing) labels() []label {
	var labels []label
	if d.Shape.Kind == puzzle.KindFree && len(d.grids) == 0 {
		labels = append(labels, plainLabel("free board"))
	}
	if !d.hasUsualDigits() {
		labels = append(labels, plainLabel("digits "+d.digitRange()))
	}
	for _, k := range d.kinds {
		if !k.isFamiliar() {
			labels = append(labels, k.label())
		}
	}
	if d.cageStyle != noCages && len(d.Steps) > 0 { // Steps call these cages by their rules' names.
		labels = append(labels, plainLabel("− is a white dot"), plainLabel("÷ is a black dot"))
	}
	return labels
}

// hasUsualDigits reports whether the digits are those that a reader would guess from the board.
func (d *drawing) hasUsualDigits() bool {
	countIsPlain := d.Shape.Kind == puzzle.KindMagic || len(d.grids) > 0
	countIsUsual := countIsPlain || int(d.Shape.MaxValue()) == longerSide(d.Shape)
	return d.Shape.Digit(1) == 1 && countIsUsual
}

func (k kind) label() label {
	l := plainLabel(k.name() + " " + k.pattern)
	switch {
	case k.isColoured():
		l.background = style{fill: k.look().Colour, opacity: 0.7}
	case k.fault:
		l.font.colour = faultInk
		l.font.bold = true
		l.background = style{fill: faultTint}
	}
	return l
}

// legend draws labels with round ends, in rows.
func (p *panel) legend(labels []label) {
	const (
		height = 24 // of a label
		gap    = 8  // between labels, and at each end of one's text
	)
	if len(labels) == 0 {
		return
	}
	x := float64(padding)
	p.group("legend", func() {
		for _, l := range labels {
			text := l.font.oneLine(l.text, p.width-2*padding-2*gap)
			size := pt(l.font.width(text)+2*gap, height)
			if x+size.x > p.width-padding {
				x = padding
				p.y += height + gap
			}
			corner := pt(x, p.y)
			p.rect(corner, size, height/2, l.background)
			p.text(corner.plus(size.times(0.5)), text, l.font)
			x += size.x + gap
		}
	})
	p.y += height + gap
}
