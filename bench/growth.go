package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"satgrid/generate"
)

// growth times the jobs that must not grow faster than their work does.
func (b *bench) growth() {
	b.printHeader()
	b.estimating()
	for _, sums := range []int{200, 800, 2000} {
		b.explainingSums(sums)
	}
	for _, size := range []int{16, 25, 49} {
		b.makingEasyOne(size)
	}
}

func (b *bench) estimating() {
	const published = 6.671e21 // by Felgenhauer and Jarvis
	blank := b.write("blank", strings.Repeat(".", 81))
	run := b.race(b.ours(blank, "count", "--estimate", "--format", "json"))[0]
	var answer struct{ Estimate float64 }
	b.check(json.Unmarshal([]byte(run.output), &answer))
	if math.Abs(answer.Estimate-published) > published/5 {
		b.Fatal("the estimate of the empty 9x9 is off by more than a fifth: ", run.output)
	}
	printRow("`count --estimate`, the empty 9x9", run, noPeer)
}

// explainingSums explains a 9x9 that has so many sums of three cells that none is needed.
func (b *bench) explainingSums(sums int) {
	solved := b.generated(generate.Recipe{}, 1)[0]
	random := rand.New(rand.NewPCG(1, 1))
	lines := []string{strings.Repeat(".", 81)}
	for range sums {
		total := 0
		var cells []string
		for _, cell := range random.Perm(81)[:3] {
			total += int(solved.Solution[cell])
			cells = append(cells, solved.Shape.Cell(cell).String())
		}
		lines = append(lines, fmt.Sprint("sum ", total, " ", strings.Join(cells, " ")))
	}
	input := b.write("sums", strings.Join(lines, "\n"))
	runs := b.race(b.ours(input, "explain", "--format", "json"), b.ours(input, "unique"))
	explain, unique := runs[0], runs[1]
	b.expect(unique, "unique\n")
	if redundant := strings.Count(explain.output, `"sum `); redundant != sums {
		b.Fatal("explain finds ", redundant, " of ", sums, " sums redundant")
	}
	job := fmt.Sprintf("`explain`, %d sums of three cells", sums)
	printRow(job, explain, peer{name: "our `unique`", seconds: unique.Seconds})
}

func (b *bench) makingEasyOne(size int) {
	run := b.race(b.generating(1, "--level", "easy", "--size", strconv.Itoa(size)))[0]
	rating := b.once(b.ours(b.write("made", run.output), "rate")).output
	if b.levels(rating, 1)[0] != generate.Easy {
		b.Fatal("a puzzle of --level easy is rated ", rating)
	}
	printRow(fmt.Sprintf("`generate --level easy --size %d`", size), run, noPeer)
}
