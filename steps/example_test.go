package steps_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"satgrid/format"
	"satgrid/steps"
)

func ExampleHint() {
	record, err := format.Parse("....\n....\n....\n....\nthermo r1c1-r1c3\ncage 5 r1c3 r2c3\neven r2c3")
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	p, err := record.Puzzle(ctx)
	if err != nil {
		log.Fatal(err)
	}
	hint, err := steps.Hint(ctx, p, steps.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range hint.Steps {
		fmt.Println(step.Technique + ":")
		fmt.Println(strings.ReplaceAll(step.Text, ". ", ".\n"))
	}
	// Output:
	// even:
	// Take the even rule at r2c3.
	// A grey square holds an even number.
	// So r2c3 can only be 2 or 4.
	// cage:
	// The cage 5 at r1c3 needs r1c3 + r2c3 = 5.
	// In that order, r1c3 and r2c3 can only be 1+4 or 3+2.
	// So r1c3 can only be 1 or 3.
	// thermo:
	// The thermo at r1c1 needs r1c1 < r1c2 < r1c3.
	// Here r1c3 is 1 or 3.
	// So r1c1 can only be 1, r1c2 can only be 2, and r1c3 can only be 3.
	// naked single:
	// r1c1 can only be 1.
}
