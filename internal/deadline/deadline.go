// Package deadline lets a loop that never blocks see its context end.
package deadline

import (
	"context"
	"runtime"
)

// Cooperative is true where a running goroutine is never preempted, so that no
// timer fires until it blocks or yields.
const Cooperative = runtime.GOARCH == "wasm"

// Err returns ctx.Err(), once timers that are due have had a chance to fire.
func Err(ctx context.Context) error {
	if Cooperative {
		runtime.Gosched()
	}
	return ctx.Err()
}
