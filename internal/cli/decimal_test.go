package cli

import (
	"flag"
	"regexp"
	"testing"

	"github.com/urfave/cli/v2"
)

func TestEveryNumberInAFlagIsDecimal(t *testing.T) {
	// No command has some of these kinds yet.
	others := []cli.Flag{&cli.Int64Flag{Name: "a"}, &cli.UintFlag{Name: "b"}, &cli.Uint64Flag{Name: "c"}}
	readDecimals(others)
	eight := regexp.MustCompile(`\b8\b`)
	for _, command := range append(new(session).app().Commands, &cli.Command{Name: "other", Flags: others}) {
		for _, f := range command.Flags {
			for _, text := range []string{"010", "+010", "0_10", "0o10", "0x8", "0b1000"} {
				set, name := flag.NewFlagSet("", flag.ContinueOnError), f.Names()[0]
				if err := f.Apply(set); err != nil {
					t.Fatal(err)
				}
				if set.Set(name, text) == nil && eight.MatchString(set.Lookup(name).Value.String()) {
					t.Errorf("%s --%s %s means 8", command.Name, name, text)
				}
			}
		}
	}
}
