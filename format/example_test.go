package format_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"satgrid/format"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solving"
)

func Example() {
	ctx := context.Background()
	record, err := format.Parse("1... .... .... ....\ncage 7 r1c2 r1c3")
	if err != nil {
		log.Fatal(err)
	}
	p, err := record.Puzzle(ctx)
	if err != nil {
		log.Fatal(err)
	}
	grid, err := lexmin.Solve(ctx, p, solving.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grid)
	// Output:
	// 1 3 4 2
	// 2 4 1 3
	// 3 1 2 4
	// 4 2 3 1
}

func ExampleRead() {
	table := "id,puzzle\na,1..2.21...3.3..1\nb,NaN\nc,...1.....2......\n"
	for record, err := range format.Read("set.csv", strings.NewReader(table), format.Options{}) {
		if err != nil {
			fmt.Println(record.Fields[0], err)
			continue
		}
		fmt.Println(record.Fields[0], record.Clues.Rows()[0])
	}
	// Output:
	// a [1 0 0 2]
	// b set.csv:3: "NaN" stands where a puzzle should be
	// c [0 0 0 1]
}

func ExampleError() {
	record, _ := format.Parse("................\nantiking\nthermo r1c1 r1c5")
	_, err := record.Puzzle(context.Background())
	if fault, ok := errors.AsType[*format.Error](err); ok {
		fmt.Println(fault.Source.Line, fault.Err)
	}
	// Output: 3 thermo: r1c5 is outside the 4x4 grid
}

func ExampleWriter() {
	w := format.NewWriter(os.Stdout, format.Grid)
	defer w.Close()
	record := format.Record{Shape: puzzle.Latin(3), Clues: puzzle.Grid{1, 0, 0, 0, 0, 0, 0, 0, 2}, Rules: []format.Rule{{Text: "odd r2c2"}}}
	if err := w.Write(record); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 0 0
	// 0 0 0
	// 0 0 2
	// kind latin
	// odd r2c2
}
