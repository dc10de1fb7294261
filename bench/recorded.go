package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

// Interactive Sudoku Solver (ISS) does not run here. Its times were recorded on a
// machine where qqwing took so long on this collection.
const (
	yardstickFile    = "hardest-375.txt"
	yardstickSeconds = 7.5
)

func recordedISS(seconds float64) peer { return peer{name: "ISS, recorded", seconds: seconds} }

// readRecorded reads a file of the collections that has an object on each line. It
// returns nil if there is no such file.
func readRecorded[T recordedBoard | recordedVariant](b *bench, name string) (puzzles []T) {
	if b.collections == "" {
		return nil
	}
	text, err := os.ReadFile(filepath.Join(b.collections, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	b.check(err)
	for line := range bytes.Lines(text) {
		var p T
		b.check(json.Unmarshal(line, &p))
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// machineScale returns how many times as long this machine takes as the one on which
// the times were recorded, or 0 if that cannot be measured.
func (b *bench) machineScale() float64 {
	yardstick := filepath.Join(b.collections, yardstickFile)
	if _, err := os.Stat(yardstick); err != nil || !installed("qqwing") {
		return 0
	}
	return b.race(countingSolutions(yardstick))[0].Seconds / yardstickSeconds
}

func geometricMean(values []float64) float64 {
	logs := 0.0
	for _, v := range values {
		logs += math.Log(v)
	}
	return math.Exp(logs / float64(len(values)))
}

// meanOf returns the geometric mean of some results' times, with their largest memory.
func meanOf(runs []result) result {
	var ours, release []outcome
	for _, run := range runs {
		ours = append(ours, run.outcome)
		if run.release != nil {
			release = append(release, *run.release)
		}
	}
	mean := result{outcome: meanOutcome(ours)}
	if release != nil {
		mean.release = new(meanOutcome(release))
	}
	return mean
}

func meanOutcome(outcomes []outcome) (mean outcome) {
	var seconds []float64
	for _, o := range outcomes {
		seconds = append(seconds, o.Seconds)
		mean.PeakKiB = max(mean.PeakKiB, o.PeakKiB)
	}
	mean.Seconds = geometricMean(seconds)
	return mean
}
