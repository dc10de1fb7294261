package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A jsonPrinter prints a jsonAnswer for each puzzle, on one line.
//
// Listed solutions are the exception. There may be millions, so they cannot wait in the
// struct: they are printed as they are found, as the first member of the line's object.
type jsonPrinter struct {
	out     io.Writer
	buf     bytes.Buffer
	encoder *json.Encoder // writes to buf
	listing bool          // the line has begun, and its array of solutions is open
}

func newJSONPrinter(w io.Writer) Printer {
	p := &jsonPrinter{out: w}
	p.encoder = json.NewEncoder(&p.buf)
	return p
}

func (p *jsonPrinter) Listed(t *job.Task, solution puzzle.Grid) error {
	rows := notation.JSONGrid(solution, t.Board())
	before := `{"solutions":[`
	if p.listing {
		before = ","
	}
	p.listing = true
	_, err := p.out.Write(append([]byte(before), rows...))
	return err
}

func (p *jsonPrinter) Answer(t *job.Task, a job.Answer) error {
	answer := newJSONAnswer(t, &a)
	listIsEmpty := t.Settings.List && !p.listing
	if listIsEmpty && a.Status != job.Refused {
		answer.Solutions = []jsonGrid{}
	}
	p.buf.Reset()
	if err := p.encoder.Encode(answer); err != nil {
		return err
	}
	line := escapeControls(p.buf.Bytes())
	if p.listing { // the object is already open, so close the array and go on with the members
		line = append([]byte("],"), bytes.TrimPrefix(line, []byte("{"))...)
		p.listing = false
	}
	_, err := p.out.Write(line)
	return err
}

func (p *jsonPrinter) Close() error { return nil }

// escapeControls escapes DEL and the C1 controls in a line of JSON. encoding/json lets them
// through, and a terminal may obey them.
func escapeControls(line []byte) []byte {
	const (
		del    = 0x7f
		c1Lead = 0xc2 // the first byte of every C1 control in UTF-8
	)
	if bytes.IndexByte(line, del) < 0 && bytes.IndexByte(line, c1Lead) < 0 {
		return line
	}
	var escaped []byte
	for _, r := range string(line) {
		if unicode.IsControl(r) && r != '\n' {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}
