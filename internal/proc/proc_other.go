//go:build !unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// Isolate does nothing on systems without process groups.
func Isolate(*exec.Cmd) {}

// Kill ends a started command. It is harmless after the command has ended.
func Kill(cmd *exec.Cmd) { cmd.Process.Kill() }

// NewSession does nothing on systems without sessions.
func NewSession(*exec.Cmd) {}

// KillSession does nothing on systems without sessions.
func KillSession(*exec.Cmd) {}

// StopSignals returns the signals that ask this process to clean up and end.
func StopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }
