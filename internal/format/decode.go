package format

import "io"

// Decode returns the text in r as UTF-8, without a byte-order mark.
func Decode(r io.Reader) io.Reader { return &decoder{raw: r} }
