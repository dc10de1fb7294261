//go:build race

package sat

import "runtime"

// announcePause tells the race detector that all a paused search has done comes
// before the next one's turn. It cannot see that in a send that has not completed,
// but it does order a finalizer after what every goroutine has done so far.
func announcePause() {
	finalized := make(chan struct{})
	runtime.SetFinalizer(new(*int), func(**int) { close(finalized) })
	runtime.GC()
	<-finalized
}
