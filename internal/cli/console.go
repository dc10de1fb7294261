package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/term"

	"satgrid/internal/cli/batch"
)

// A console keeps results, notes and the progress line out of each other's way.
type console struct {
	// outIsTerminal and errIsTerminal say whether a person is watching.
	outIsTerminal bool
	errIsTerminal bool

	mu              sync.Mutex
	out             *batch.FlushWriter
	showingProgress bool // the progress line is on the screen
}

// newConsole calls failed if a result cannot be written.
func newConsole(failed func(error)) *console {
	return &console{
		out:           batch.NewFlushWriter(os.Stdout, failed),
		outIsTerminal: term.IsTerminal(int(os.Stdout.Fd())),
		errIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
	}
}

// colour reports whether results may use ANSI codes.
func (c *console) colour() bool {
	return c.outIsTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Write writes results to standard output.
func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.outIsTerminal {
		c.eraseProgress()
	}
	return c.out.Write(p)
}

// note writes a line to standard error, after the results so far.
func (c *console) note(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eraseProgress()
	c.out.Flush() // a failure shows again at close
	fmt.Fprintln(os.Stderr, strings.Map(printable, text))
}

func (c *console) notef(format string, args ...any) { c.note(fmt.Sprintf(format, args...)) }

// printable keeps a file's name or content from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}

// progress shows text until the next output. Empty text clears the line.
func (c *console) progress(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eraseProgress()
	c.out.Flush()
	if text != "" {
		fmt.Fprint(os.Stderr, text)
		c.showingProgress = true
	}
}

func (c *console) eraseProgress() {
	const eraseLine = "\r\x1b[K"
	if c.showingProgress {
		fmt.Fprint(os.Stderr, eraseLine)
		c.showingProgress = false
	}
}

// close clears the progress line and writes the last results.
func (c *console) close() error {
	c.progress("")
	if err := c.out.Flush(); err != nil {
		return fmt.Errorf("cannot write the results: %w", err)
	}
	return nil
}
