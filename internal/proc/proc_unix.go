//go:build unix

package proc

import (
	"os/exec"
	"syscall"
)

// Isolate gives cmd a process group, so that Kill reaches a script's children
// and a terminal's Ctrl-C goes to us alone.
func Isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

// Kill ends a started command, and all that it started. It is harmless after
// the command has ended.
func Kill(cmd *exec.Cmd) { syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
