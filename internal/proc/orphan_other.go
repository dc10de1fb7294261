//go:build !linux

package proc

import "os/exec"

// dieWithParent does nothing, as only Linux can end a child when its parent is killed.
func dieWithParent(*exec.Cmd) {}
