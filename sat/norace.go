//go:build !race

package sat

// announcePause has work to do only under the race detector.
func announcePause() {}
