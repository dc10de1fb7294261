package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

func (s *session) hintCommand() *cli.Command {
	return &cli.Command{
		Name:      "hint",
		Usage:     "show the way to the next digit, or why a cell cannot hold one",
		ArgsUsage: puzzleArgs,
		Description: `Prints the steps up to the next digit. If any of the entries cannot be right, it names
those instead. With --why, it exits with 1 if the cell can hold the digit.

Examples:
   satgrid hint puzzle.txt
   satgrid hint --entries mine.txt --nudge puzzle.txt
   satgrid hint --why r3c6=4 puzzle.txt
   satgrid hint --format svg puzzle.txt > hint.svg`,
		Flags: slices.Concat(
			[]cli.Flag{
				&cli.StringFlag{
					Name:      "entries",
					Usage:     "the player's digits: a `GRID` on one line, or a file",
					TakesFile: true,
				},
				switchFlag("nudge", "", "say only where to look"),
				&cli.StringFlag{Name: "why", Usage: "give the smallest reason against `CELL=DIGIT`, such as r3c6=4"},
			},
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Hint, configureHint),
	}
}

func configureHint(c *cli.Context, settings *job.Settings) (err error) {
	settings.Hint.Nudge = c.Bool("nudge")
	if c.IsSet("why") {
		settings.Question = job.Why
		settings.Hint.Cell, settings.Hint.Digit, err = parseWhy(c.String("why"))
		if err != nil {
			return err
		}
	}
	if c.IsSet("entries") {
		settings.Hint.Entries, err = readEntries(c.String("entries"))
	}
	return err
}

var whySyntax = lazy.Regexp(`^[rR](\d{1,3})[cC](\d{1,3}) *= *(\S+)$`)

// parseWhy leaves the digit as text, since each puzzle has its own digits and symbols.
func parseWhy(text string) (cell puzzle.Cell, digit string, err error) {
	match := whySyntax().FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return puzzle.Cell{}, "", fmt.Errorf("--why wants a cell and a digit, such as r3c6=4, not %q", text)
	}
	row, _ := strconv.Atoi(match[1]) // three digits cannot fail
	col, _ := strconv.Atoi(match[2])
	return puzzle.Cell{Row: row - 1, Col: col - 1}, match[3], nil
}

// maxEntriesBytes is several times what the largest grid takes.
const maxEntriesBytes = 1 << 20

// readEntries returns the text of the file of that name, or else the argument itself.
func readEntries(arg string) (string, error) {
	if strings.TrimSpace(arg) == "" {
		return "", errors.New("--entries wants a grid or a file")
	}
	file, err := os.Open(arg)
	if err != nil {
		return arg, nil
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxEntriesBytes+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("--entries: %w", err)
	case len(text) == 0:
		return "", fmt.Errorf("--entries: %s is empty", arg)
	case len(text) > maxEntriesBytes:
		return "", fmt.Errorf("--entries: %s is too long to be one grid", arg)
	}
	return string(text), nil
}
