package cli

import (
	"errors"
	"flag"
	"regexp"

	"github.com/urfave/cli/v2"
)

// readDecimals makes the integer flags decimal. urfave/cli reads 010 as 8 and
// 0x10 as 16, and applies a flag's Base only to environment variables.
func readDecimals(flags []cli.Flag) {
	for i, f := range flags {
		switch f.(type) {
		case *cli.IntFlag, *cli.Int64Flag, *cli.UintFlag, *cli.Uint64Flag:
			flags[i] = decimalFlag{f.(fullFlag)}
		}
	}
}

// A fullFlag has all that urfave/cli may ask of a flag, so that wrapping hides nothing.
type fullFlag interface {
	cli.ActionableFlag
	cli.CategorizableFlag
	cli.DocGenerationFlag
	cli.RequiredFlag
}

type decimalFlag struct{ fullFlag }

func (d decimalFlag) Apply(set *flag.FlagSet) error {
	if err := d.fullFlag.Apply(set); err != nil {
		return err
	}
	for _, name := range d.Names() {
		f := set.Lookup(name)
		f.Value = decimalValue{f.Value.(flag.Getter)}
	}
	return nil
}

type decimalValue struct{ flag.Getter }

// decimalNumber captures the sign, and the digits after any leading zeros.
var decimalNumber = regexp.MustCompile(`^([+-]?)0*(0|[1-9][0-9_]*)$`)

func (d decimalValue) Set(text string) error {
	parts := decimalNumber.FindStringSubmatch(text)
	if parts == nil {
		return errors.New("not a whole decimal number")
	}
	return d.Getter.Set(parts[1] + parts[2])
}
