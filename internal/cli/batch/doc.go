// Package batch runs a stream of tasks on several cores, and delivers their results in the
// order of the tasks, in bounded memory. It knows nothing of puzzles.
//
//	                              ┌─ lane 0 ── this process
//	tasks ──► ledger ── chunks ───┼─ lane 1 ── worker process
//	            │    ◄─ messages ─└─ lane 2 ── worker process
//	            ▼
//	           Sink
//
// # The ledger
//
// The ledger (ledger.go) is the queue of tasks that have been read but not yet delivered.
// One goroutine reads tasks into it, and waits while it is full. Each task has a slot there,
// in which its result waits until all earlier results have gone to the [Sink]. No goroutine
// is set aside for delivery: whichever lane finishes the earliest task calls the Sink.
//
// # Lanes and chunks
//
// A lane (lane.go) is a goroutine that does one task at a time, so a [Pool] with N lanes
// keeps N cores busy. A task may take a microsecond or an hour, so a lane claims a chunk
// (chunk.go) of tasks at once: as many as it expects to do in 10 ms, going by its last
// chunk. If they prove slower, it hands the rest back for other lanes to claim. What it
// learns about a task, be it progress, a partial result or the result, is a message
// (run.go), which the chunk enters in that task's slot.
//
// # Workers
//
// A lane does its chunk either in this process or in its own worker (worker.go), a child
// process that runs [Serve]. There are workers for two reasons: gophersat runs only one
// search at a time in a process, and only a process can be stopped for certain. Tasks go to
// a worker's standard input, and messages come from its standard output, in encoding/gob.
//
// Workers are started only when they pay. The first lane works in this process. The others
// join when tasks have queued up, and also stay in this process while their tasks are very
// quick. But with a timeout, or with work that must be cleaned up after, every task goes to
// a worker. A worker that dies or overruns costs only the task that it was doing, and its
// lane starts another.
//
// # One task on many cores
//
// While lanes are idle, the task whose result is due may use their cores:
// [Reporter.Cores] says how many. For work that needs processes and not just
// goroutines, the task starts a [Crew] of its own.
//
// # Output
//
// [FlushWriter] and [WriteFiles] are for what a batch writes. The first gathers quick results
// without holding back a slow one, and the second leaves no half-written file behind.
package batch
