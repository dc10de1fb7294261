//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakKiB returns the most memory that a finished process, or one of its children, held.
func peakKiB(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak / 1024 // macOS counts bytes.
	}
	return peak
}
