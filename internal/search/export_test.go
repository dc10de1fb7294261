package search

// Tuning lets tests send small puzzles down the paths that large ones take.
var Tuning = &tuning

type Thresholds = thresholds
