package picture

import (
	"strings"
	"unicode"
)

// These lengths are in font sizes.
const (
	lineHeight = 1.35
	// middleToBaseline centres text on a height, since SVG's dominant-baseline is
	// not supported everywhere.
	middleToBaseline = 0.36
)

const ellipsis = "…"

type font struct {
	size     float64
	colour   string
	bold     bool
	fromLeft bool      // text starts at its point, instead of being centred on it
	face     *typeface // nil if the viewer picks it
}

// width returns the width of s, which is an estimate if the typeface is not known.
func (f font) width(s string) float64 {
	if f.face != nil {
		return f.face.ems(s) * f.size
	}
	const boldFactor = 1.13
	ems := 0.0
	for _, r := range s {
		ems += estimatedEms(r)
	}
	if f.bold {
		ems *= boldFactor
	}
	return ems * f.size
}

// estimatedEms returns the width of a character at size 1 in a wide typeface, so
// that text fits whichever the viewer picks.
func estimatedEms(r rune) float64 {
	const firstFullWidth = 0x1100 // East Asian scripts and emoji come after this.
	switch {
	case strings.ContainsRune(" .,:;'!()fijlrtI", r):
		return 0.37
	case r >= firstFullWidth:
		return 1.1
	case strings.ContainsRune("mwMW@%#&<=>+~^", r):
		return 1
	case unicode.IsUpper(r) || r > unicode.MaxASCII:
		return 0.76
	}
	return 0.64
}

// fitting returns f, made smaller if s would be wider than room.
func (f font) fitting(s string, room float64) font {
	if width := f.width(s); width > room {
		f.size *= room / width
	}
	return f
}

// wrap breaks s into at most the given number of lines, and ends the last with
// an ellipsis if some of s is left out.
func (f font) wrap(s string, room float64, mostLines int) []string {
	var lines []string
	rest := clean(s)
	for rest != "" {
		line := f.prefix(rest, room)
		if line == rest {
			return append(lines, line)
		}
		if len(lines) == mostLines-1 {
			return append(lines, f.prefix(rest, room-f.width(ellipsis))+ellipsis)
		}
		splitsWord := rest[len(line)] != ' '
		lastSpace := strings.LastIndexByte(line, ' ')
		if splitsWord && lastSpace > 0 {
			line = line[:lastSpace]
		}
		lines = append(lines, line)
		rest = strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

// oneLine returns s, cut short with an ellipsis if it is wider than room.
func (f font) oneLine(s string, room float64) string { return strings.Join(f.wrap(s, room, 1), "") }

// prefix returns as much of s as fits in room, and at least one character.
func (f font) prefix(s string, room float64) string {
	for i, r := range s {
		room -= f.width(string(r))
		if room < 0 && i > 0 {
			return s[:i]
		}
	}
	return s
}

// clean puts s on one line, without the characters that XML forbids or that
// would reorder the text around them.
func clean(s string) string {
	s = strings.Map(func(r rune) rune {
		control := unicode.IsControl(r) && !unicode.IsSpace(r)
		nonCharacter := r == 0xFFFE || r == 0xFFFF
		reorders := unicode.Is(unicode.Bidi_Control, r)
		if control || nonCharacter || reorders {
			return -1 // This tells Map to drop r.
		}
		return r
	}, s)
	return strings.Join(strings.Fields(s), " ")
}

// byline credits an author, if there is one.
func byline(author string) string {
	if clean(author) == "" {
		return ""
	}
	return "by " + author
}

// shorten cuts text that could not be read at the size of a cell.
func shorten(s string) string {
	const mostCharacters = 6
	if runes := []rune(s); len(runes) > mostCharacters {
		return string(runes[:mostCharacters-1]) + ellipsis
	}
	return s
}

// rowOffset returns how many rows the i-th of some rows of text lies below their middle.
func rowOffset(i, rows int) float64 {
	return float64(i) - float64(rows-1)/2
}
