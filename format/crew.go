package format

// These are the most blocks, and about the most bytes, in a chunk.
const (
	chunkBlocks = 64
	chunkBytes  = 32 << 10
)

// A crew decodes blocks on several goroutines, a chunk of them on each, and yields
// their records in order. Its methods return false once yield has.
type crew struct {
	cores int
	yield func(Record, error) bool

	waiting []*block // the next chunk
	bytes   int      // of the waiting blocks
	running []chan []outcome
}

// An outcome is what a decoder has yielded.
type outcome struct {
	record Record
	err    error
}

// add takes what the splitter has yielded. A block's records may wait until a flush.
func (c *crew) add(b *block) bool {
	if b == nil {
		return c.flush()
	}
	isIdle := len(c.waiting) == 0 && len(c.running) == 0
	isQuickerHere := isIdle && b.isClassicLine()
	if c.cores <= 1 || isQuickerHere {
		return decode(b, c.yield)
	}
	c.waiting = append(c.waiting, b)
	c.bytes += len(b.text) + len(b.body)
	if len(c.waiting) < chunkBlocks && c.bytes < chunkBytes {
		return true
	}
	c.startChunk()
	return c.yieldAllBut(c.cores)
}

// flush yields the records of all the blocks so far.
func (c *crew) flush() bool {
	if len(c.waiting) > 0 {
		c.startChunk()
	}
	return c.yieldAllBut(0)
}

func (c *crew) startChunk() {
	chunk := c.waiting
	c.waiting = nil
	c.bytes = 0
	done := make(chan []outcome, 1)
	c.running = append(c.running, done)
	go func() { done <- decodeAll(chunk) }()
}

// yieldAllBut yields the records of the earliest chunks, until no more than n are left running.
func (c *crew) yieldAllBut(n int) bool {
	for len(c.running) > n {
		outcomes := <-c.running[0]
		c.running = c.running[1:]
		for _, o := range outcomes {
			if !c.yield(o.record, o.err) {
				return false
			}
		}
	}
	return true
}

func decodeAll(blocks []*block) []outcome {
	outcomes := make([]outcome, 0, len(blocks))
	for _, b := range blocks {
		decode(b, func(record Record, err error) bool {
			outcomes = append(outcomes, outcome{record: record, err: err})
			return true
		})
	}
	return outcomes
}
