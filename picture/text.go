package picture

import (
	"strings"
	"unicode"
)

const (
	lineHeight       = 1.35 // in font sizes
	middleToBaseline = 0.36 // likewise; SVG's dominant-baseline is not supported everywhere
	ellipsis         = "…"
)

type font struct {
	size     float64
	colour   string
	bold     bool
	fromLeft bool      // text starts at its point, instead of being centred on it
	face     *typeface // nil if the viewer picks it
}

// width returns the width of s. For an unknown typeface, the figures are those
// of a wide one.
func (f font) width(s string) float64 {
	if f.face != nil {
		return f.face.ems(s) * f.size
	}
	ems := 0.0
	for _, r := range s {
		switch {
		case strings.ContainsRune(" .,:;'!()fijlrtI", r):
			ems += 0.37
		case r >= 0x1100:
			ems += 1.1
		case strings.ContainsRune("mwMW@%#&<=>+~^", r):
			ems += 1
		case unicode.IsUpper(r) || r > unicode.MaxASCII:
			ems += 0.76
		default:
			ems += 0.64
		}
	}
	if f.bold {
		ems *= 1.13
	}
	return ems * f.size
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
func (f font) wrap(s string, room float64, most int) []string {
	var lines []string
	for rest := clean(s); rest != ""; {
		line := f.prefix(rest, room)
		if line != rest && len(lines) == most-1 {
			return append(lines, f.prefix(rest, room-f.width(ellipsis))+ellipsis)
		}
		if space := strings.LastIndexByte(line, ' '); line != rest && rest[len(line)] != ' ' && space > 0 {
			line = line[:space]
		}
		lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

// prefix returns as much of s as fits in room, and at least one character.
func (f font) prefix(s string, room float64) string {
	for i, r := range s {
		if room -= f.width(string(r)); room < 0 && i > 0 {
			return s[:i]
		}
	}
	return s
}

// clean puts s on one line, without the characters that XML forbids or that
// would reorder the text around them.
func clean(s string) string {
	s = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, s)
	return strings.Join(strings.Fields(s), " ")
}
