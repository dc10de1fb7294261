//go:build !linux

package proc

import "os/exec"

// Only Linux can end a child when its parent is killed.
func dieWithParent(*exec.Cmd) {}
