package cli

import "github.com/urfave/cli/v2"

// creditFlags are the flags of every command that writes puzzles or a booklet.
func creditFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "title", Usage: "`TEXT` to head a booklet, or else the title of each puzzle written"},
		&cli.StringFlag{Name: "author", Usage: "`NAME` of the author of a booklet, or else of each puzzle written"},
	}
}
