package presolve

// A queue holds indexes below a fixed bound, each once at most, oldest first.
type queue struct {
	ring      []int32
	holds     []bool // by index
	head, len int
}

// fullQueue returns the queue of 0 to n-1.
func fullQueue(n int) queue {
	q := queue{ring: make([]int32, n), holds: make([]bool, n)}
	for i := range n {
		q.push(i)
	}
	return q
}

func (q *queue) push(i int) {
	if q.holds[i] {
		return
	}
	tail := q.head + q.len
	if tail >= len(q.ring) {
		tail -= len(q.ring)
	}
	q.ring[tail] = int32(i)
	q.holds[i] = true
	q.len++
}

func (q *queue) pop() int {
	i := int(q.ring[q.head])
	q.holds[i] = false
	q.len--
	q.head++
	if q.head == len(q.ring) {
		q.head = 0
	}
	return i
}

func (q *queue) clear() {
	for q.len > 0 {
		q.pop()
	}
}

// pass pops the indexes that are queued now, for as long as do accepts them.
func (q *queue) pass(do func(int) bool) bool {
	for range q.len {
		if !do(q.pop()) {
			return false
		}
	}
	return true
}
