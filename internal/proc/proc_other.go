//go:build !unix

package proc

import "os/exec"

// Isolate does nothing on systems without process groups.
func Isolate(*exec.Cmd) {}

// Kill ends a started command. It is harmless after the command has ended.
func Kill(cmd *exec.Cmd) { cmd.Process.Kill() }
