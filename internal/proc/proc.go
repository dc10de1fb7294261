// Package proc starts child processes so that none is left behind.
package proc

import "os/exec"

// Tether isolates cmd, which must come from exec.CommandContext, and has it
// killed when its context ends or this process dies.
func Tether(cmd *exec.Cmd) {
	Isolate(cmd)
	dieWithParent(cmd)
	cmd.Cancel = func() error {
		Kill(cmd)
		return nil
	}
}
