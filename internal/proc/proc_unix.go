//go:build unix

package proc

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// Isolate gives cmd a process group, so that Kill reaches a script's children
// and a terminal's Ctrl-C goes to us alone.
func Isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

// Kill ends a started command, and all that it started. It is harmless after
// the command has ended.
func Kill(cmd *exec.Cmd) {
	syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // a negative number names a process group
}

// NewSession isolates cmd, and lets KillSession find what it starts even in other
// process groups. Linux may schedule a session apart from ours, out of the reach
// of nice(1), so prefer Isolate for a command that starts nothing.
func NewSession(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
}

// KillSession ends what is left of the session that NewSession gave cmd.
func KillSession(cmd *exec.Cmd) {
	// No system call signals a session, so its members are killed one by one. They may
	// fork while they are listed, so the listing is repeated until it shows no new one.
	killed := map[int]bool{}
	for {
		before := len(killed)
		for _, pid := range sessionMembers(cmd.Process.Pid) {
			if !killed[pid] {
				syscall.Kill(pid, syscall.SIGKILL)
				killed[pid] = true
			}
		}
		if len(killed) == before {
			return
		}
	}
}

// StopSignals returns the signals that ask this process to clean up and end.
func StopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // to listen for it would undo nohup(1)
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}
