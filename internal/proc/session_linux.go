package proc

import (
	"os"
	"strconv"
	"syscall"
)

// sessionMembers lists the processes of a session.
func sessionMembers(session int) (pids []int) {
	entries, _ := os.ReadDir("/proc") // without it, none can be found
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// On Linux, package syscall has no Getsid.
		sid, _, errno := syscall.RawSyscall(syscall.SYS_GETSID, uintptr(pid), 0, 0)
		if errno == 0 && int(sid) == session {
			pids = append(pids, pid)
		}
	}
	return pids
}
