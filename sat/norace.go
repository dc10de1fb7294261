//go:build !race

package sat

// tellRaceDetector has work to do only under the race detector.
func tellRaceDetector() {}
