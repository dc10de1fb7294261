package batch

import (
	"encoding/gob"
	"io"
	"os"
	"os/exec"
	"time"

	"satgrid/internal/proc"
)

// grace is how long a worker has to stop by itself, and to clean up, before it
// is killed.
const grace = 250 * time.Millisecond

// scratchVariable tells a worker which temporary folder is its alone.
const scratchVariable = "SATGRID_WORKER_SCRATCH"

// A worker is a process that runs Serve.
type worker struct {
	cmd      *exec.Cmd
	stdin    io.Closer
	orders   *gob.Encoder
	messages *gob.Decoder
	cleanUp  func()
}

func (p Pool[T, R]) startWorker() (*worker, error) {
	cmd := p.Worker()
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	w := &worker{cmd, stdin, gob.NewEncoder(stdin), gob.NewDecoder(stdout), func() {}}
	if p.Isolate {
		w.cleanUp = confine(cmd, p.OutputDir)
	} else {
		proc.Isolate(cmd)
	}
	if err := cmd.Start(); err != nil {
		w.cleanUp()
		return nil, err
	}
	return w, nil
}

// confine keeps the programs and files of cmd where they can be found after it
// is killed. It returns the function that does away with them.
func confine(cmd *exec.Cmd, outputDir string) (cleanUp func()) {
	proc.NewSession(cmd)
	// If this fails, work that needs a temporary file will say why.
	scratch, err := os.MkdirTemp("", "satgrid-")
	if err == nil {
		cmd.Env = append(cmd.Environ(), scratchVariable+"="+scratch, "TMPDIR="+scratch, "TMP="+scratch)
	}
	return func() {
		if cmd.Process != nil {
			proc.KillSession(cmd)
			if outputDir != "" {
				removeDrafts(outputDir, cmd.Process.Pid)
			}
		}
		os.RemoveAll(scratch)
	}
}

// stop asks the worker to leave, and returns a timer that will kill it.
func (w *worker) stop() *time.Timer {
	w.stdin.Close()
	return time.AfterFunc(grace, func() { proc.Kill(w.cmd) })
}

// end returns when nothing is left of the worker, and says how it ended.
func (w *worker) end() (state string) {
	killer := w.stop()
	w.cmd.Wait() // its error is the state
	killer.Stop()
	w.cleanUp()
	return w.cmd.ProcessState.String()
}
