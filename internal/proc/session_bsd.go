//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package proc

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

// sessionMembers lists the processes of a session.
func sessionMembers(session int) (pids []int) {
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pid=").Output() // without it, none can be found
	for field := range strings.FieldsSeq(string(listing)) {
		pid, err := strconv.Atoi(field)
		if err != nil {
			continue
		}
		sid, err := syscall.Getsid(pid)
		if err == nil && sid == session {
			pids = append(pids, pid)
		}
	}
	return pids
}
