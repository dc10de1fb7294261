package main

import (
	"fmt"
	"strings"
)

// A column is one of a Markdown table.
type column struct {
	title  string
	isText bool // Text is aligned to the left, and figures to the right.
}

func printCells(cells []string) {
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
}

func printColumns(columns []column) {
	var titles, alignments []string
	for _, c := range columns {
		titles = append(titles, c.title)
		if c.isText {
			alignments = append(alignments, "---")
		} else {
			alignments = append(alignments, "--:")
		}
	}
	printCells(titles)
	fmt.Printf("|%s|\n", strings.Join(alignments, "|"))
}

// printHeader starts a table for printRow.
func (b *bench) printHeader() {
	columns := []column{
		{title: "Job", isText: true},
		{title: "satgrid"},
		{title: "Peak memory"},
		{title: "Beside", isText: true},
		{title: "Its time"},
		{title: "Ratio"},
	}
	if b.release != "" {
		columns = append(columns, column{title: "Release's ratio"}, column{title: "Release's memory"})
	}
	printColumns(columns)
}

// A peer is what a job is set beside.
type peer struct {
	name    string
	seconds float64 // 0 if it did not run, as when it is not installed
}

// noPeer is for a job that has only its own time.
var noPeer = peer{}

// printRow gives each ratio as the other time over satgrid's.
func printRow(job string, ours result, beside peer) {
	cells := []string{job, formatSeconds(ours.Seconds), ours.memory(), beside.name}
	if beside.seconds > 0 {
		cells = append(cells, formatSeconds(beside.seconds), ours.ratio(beside.seconds))
	} else {
		cells = append(cells, "", "")
	}
	if ours.release != nil {
		cells = append(cells, ours.ratio(ours.release.Seconds), ours.release.memory())
	}
	printCells(cells)
}

func formatSeconds(seconds float64) string { return fmt.Sprintf("%.3f s", seconds) }

func (c cost) memory() string { return fmt.Sprintf("%d MB", c.PeakKiB/1024) }

// ratio returns another time over that of c.
func (c cost) ratio(seconds float64) string { return fmt.Sprintf("%.2f", seconds/c.Seconds) }
