package main

import "fmt"

func printHeader() {
	fmt.Println("| Job | satgrid | Peak memory | Beside | Its time | Ratio | Release's ratio | Release's memory |")
	fmt.Println("|---|--:|--:|---|--:|--:|--:|--:|")
}

// printRow gives each ratio as the other time over satgrid's. A peer that did not
// run has no time.
func printRow(job string, ours result, peer string, seconds float64) {
	theirs := "|"
	if seconds > 0 {
		theirs = fmt.Sprintf("%.3f s | %.2f", seconds, seconds/ours.Seconds)
	}
	fmt.Printf("| %s | %.3f s | %s | %s | %s | %s | %s |\n",
		job, ours.Seconds, ours.memory(), peer, theirs, ours.releaseRatio(), ours.releaseMemory())
}

func (c cost) memory() string { return fmt.Sprintf("%d MB", c.PeakKiB>>10) }

func (r result) releaseRatio() string {
	if r.release == nil {
		return ""
	}
	return fmt.Sprintf("%.2f%s", r.release.Seconds/r.Seconds, timeoutNote(r.release.timeouts))
}

func (r result) releaseMemory() string {
	if r.release == nil {
		return ""
	}
	return r.release.memory()
}

// timeoutNote marks a time that would have been longer without a limit.
func timeoutNote(timeouts int) string {
	if timeouts == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d timed out)", timeouts)
}
