package cli

import (
	"runtime"
	"runtime/debug"
)

// ballast spares a small heap the hundreds of collections a second that
// short-lived solvers would cause, and leaves a large one the default growth,
// which GOGC cannot do. Its pages are never touched, so it takes no memory.
var ballast []byte

// spareCollections puts the first collection off until the heap has 16 MB, and
// only then adds the ballast, which would cost a short run a collection.
func spareCollections() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new(*int), func(percent int) {
		debug.SetGCPercent(percent)
		ballast = make([]byte, 16<<20)
		runtime.KeepAlive(ballast)
	}, usual)
}
