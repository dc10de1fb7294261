//go:build race

package sat

import "runtime"

// tellRaceDetector shows it the order that handOverBuffer makes. The detector does
// not count a stop of the world, but it does order a finalizer after what every
// goroutine has done so far.
func tellRaceDetector() {
	finalized := make(chan struct{})
	runtime.SetFinalizer(new(*int), func(**int) { close(finalized) })
	runtime.GC()
	<-finalized
}
