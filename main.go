// Command satgrid solves Sudoku, its variants, Latin squares and magic squares
// through SAT. Run "satgrid --help", or see docs/commands.md.
package main

import (
	"os"

	"satgrid/internal/cli"
)

func main() { os.Exit(cli.Main()) }
