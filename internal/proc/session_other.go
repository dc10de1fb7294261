//go:build aix || solaris

package proc

// sessionMembers finds none, as package syscall cannot tell a process's session here.
func sessionMembers(int) []int { return nil }
