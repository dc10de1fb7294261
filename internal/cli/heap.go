package cli

import (
	"runtime"
	"runtime/debug"
	"time"
)

// ballast spares a small heap the hundreds of collections a second that
// short-lived solvers would cause, and leaves a large one the default growth,
// which GOGC cannot do. Its pages are never touched, so it takes no memory.
var ballast []byte

// shortRun is too short to fill much memory.
const shortRun = 15 * time.Millisecond

// spareCollections adds the ballast while memory is fresh, as used pages would
// have to be cleared. That would set off a collection, so a short run has none.
// It is for the start of the process.
func spareCollections() {
	usual := debug.SetGCPercent(-1)
	ballast = make([]byte, 16<<20)
	runtime.KeepAlive(ballast) // or the linker may drop a variable that nothing reads
	time.AfterFunc(shortRun, func() { debug.SetGCPercent(usual) })
}
