package encode

// LongSum lets tests send short sums down the path that long ones take.
var LongSum = &longSum
