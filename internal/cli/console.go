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
	mu      sync.Mutex
	out     *batch.FlushWriter
	showing bool // the progress line is on the screen
	// outIsTerminal and errIsTerminal say whether a person is watching.
	outIsTerminal, errIsTerminal bool
}

// newConsole calls failed if a result cannot be written.
func newConsole(failed func(error)) *console {
	return &console{
		out:           batch.NewFlushWriter(os.Stdout, failed),
		outIsTerminal: term.IsTerminal(int(os.Stdout.Fd())),
		errIsTerminal: term.IsTerminal(int(os.Stderr.Fd())),
	}
}

func (c *console) colour() bool {
	return c.outIsTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// Write writes results to standard output.
func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.outIsTerminal {
		c.erase()
	}
	return c.out.Write(p)
}

// note writes a line to standard error, after the results so far.
func (c *console) note(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	c.out.Flush() // a failure shows again at close
	fmt.Fprintln(os.Stderr, strings.Map(printable, text))
}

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
	c.erase()
	c.out.Flush()
	if c.showing = text != ""; c.showing {
		fmt.Fprint(os.Stderr, text)
	}
}

func (c *console) erase() {
	if c.showing {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		c.showing = false
	}
}

func (c *console) close() error {
	c.progress("")
	if err := c.out.Flush(); err != nil {
		return fmt.Errorf("cannot write the results: %w", err)
	}
	return nil
}
