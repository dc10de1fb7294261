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
		if choice, ok := f.(*choiceFlag); ok {
			choice.fullFlag = decimalIfInteger(choice.fullFlag)
		} else {
			flags[i] = decimalIfInteger(f.(fullFlag))
		}
	}
}

func decimalIfInteger(f fullFlag) fullFlag {
	switch f.(type) {
	case *cli.IntFlag, *cli.Int64Flag, *cli.UintFlag, *cli.Uint64Flag:
		return decimalFlag{f}
	default:
		return f
	}
}

// A decimalFlag is an integer flag whose text passes through a decimalValue.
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

// A decimalValue drops leading zeros and refuses a prefix such as 0x, so that the value
// which it wraps can only read a number as decimal.
type decimalValue struct{ flag.Getter }

// decimalNumber captures the sign, and the digits after any leading zeros.
var decimalNumber = regexp.MustCompile(`^([+-]?)0*(0|[1-9][0-9_]*)$`)

func (d decimalValue) Set(text string) error {
	groups := decimalNumber.FindStringSubmatch(text)
	if groups == nil {
		return errors.New("not a whole decimal number")
	}
	sign, digits := groups[1], groups[2]
	return d.Getter.Set(sign + digits)
}
