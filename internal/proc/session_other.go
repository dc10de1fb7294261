//go:build aix || solaris

package proc

// Package syscall cannot tell a process's session here.
func sessionMembers(int) []int { return nil }
