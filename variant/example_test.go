package variant_test

import (
	"fmt"
	"log"

	"satgrid/puzzle"
	"satgrid/variant"
)

func ExampleApply() {
	p, err := puzzle.New(puzzle.Sudoku(4), nil)
	if err != nil {
		log.Fatal(err)
	}
	p, err = variant.Apply(p, "cage 3 r1c1 r1c2", "thermo r2c1 r3c1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Check(puzzle.Grid{
		1, 2, 3, 4,
		3, 4, 1, 2,
		2, 1, 4, 3,
		4, 3, 2, 1,
	}))
	// Output: r2c1 = 3 and r3c1 = 2 break thermo at r2c1
}

func ExampleApply_unsupported() {
	p, err := puzzle.New(puzzle.Sudoku(9), nil)
	if err != nil {
		log.Fatal(err)
	}
	_, err = variant.Apply(p, "antiknight", "snake r1c1")
	fmt.Println(err)
	// Output: rule line 2: the rule "snake" is not supported
}

func ExampleImport() {
	p, err := variant.Import(`{
		"size": 4,
		"grid": [[{"value": 1, "given": true}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]],
		"diagonal+": true,
		"killercage": [{"cells": ["R1C3", "R1C4"], "value": "7"}]
	}`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Clues().Rows()[0])
	for _, rule := range p.ExtraRules() {
		fmt.Println(rule.Name)
	}
	// Output:
	// [1 0 0 0]
	// diagonal up
	// cage 7 at r1c3
}
