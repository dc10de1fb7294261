package batch

// A chunk is the slots that one lane has claimed. Their tasks are done in order, so each
// message is about the current one: the first that has no result.
type chunk[T Task, R any] struct {
	ledger *ledger[T, R]
	slots  []*slot[T, R]
	done   int // how many of the slots have a result, or are lost
	// sentPartial says that the current task has sent a partial result. It cannot be
	// run again, or the sink would get that twice.
	sentPartial bool
}

func (c *chunk[T, R]) tasks() []T {
	tasks := make([]T, len(c.slots))
	for i, s := range c.slots {
		tasks[i] = s.task
	}
	return tasks
}

// unfinished returns the slot of the current task, and those after it.
func (c *chunk[T, R]) unfinished() []*slot[T, R] { return c.slots[c.done:] }

// cores returns how many cores the chunk may use. It is safe for several goroutines.
func (c *chunk[T, R]) cores() int { return c.ledger.coresFor(c.slots) }

// receive enters a message in the slot of the current task.
func (c *chunk[T, R]) receive(m message[R]) {
	switch m.Kind {
	case kindProgress:
		c.ledger.setProgress(c.slots[c.done], m.Progress)
	case kindShare:
		c.ledger.setShare(c.slots[c.done], m.Share)
	case kindPartial:
		c.ledger.addPartial(c.slots[c.done], m.Value)
		c.sentPartial = true
	case kindResult:
		c.ledger.setResult(c.slots[c.done], m.Value)
		c.sentPartial = false
		c.done++
	}
}

// loseCurrent gives up the current task, if there is one.
func (c *chunk[T, R]) loseCurrent(cause error) {
	if c.done == len(c.slots) {
		return
	}
	c.ledger.setLost(c.slots[c.done], cause)
	c.done++
}
