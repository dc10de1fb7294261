package cli

import (
	"runtime"
	"runtime/debug"
	"time"
)

// ballast is a block that is never used, and makes the heap seem larger to the garbage
// collector. With a small heap, short-lived solvers would cause hundreds of collections a
// second. Raising GOGC would cure that too, but would let a large heap grow too far.
// The block's pages are never touched, so it takes no memory.
var ballast []byte

// shortRun is how long collection stays off. A run this short cannot fill much memory.
const shortRun = 15 * time.Millisecond

// spareCollections allocates the ballast. It must be called at the start of the process,
// while pages come fresh from the system and need no clearing. So large an allocation would
// set off a collection at once, so collection is off for a moment, and a short run has none.
func spareCollections() {
	usual := debug.SetGCPercent(-1)
	ballast = make([]byte, 16<<20)
	runtime.KeepAlive(ballast) // or the linker may drop a variable that nothing reads
	time.AfterFunc(shortRun, func() { debug.SetGCPercent(usual) })
}
