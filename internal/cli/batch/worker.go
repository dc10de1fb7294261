package batch

import (
	"encoding/gob"
	"io"
	"os"
	"os/exec"
	"time"

	"satgrid/internal/proc"
)

// gracePeriod is how long a worker has to stop by itself, and to clean up, before it is killed.
const gracePeriod = 250 * time.Millisecond

// scratchVariable tells a worker which temporary folder is its alone.
const scratchVariable = "SATGRID_WORKER_SCRATCH"

// A worker is the parent's handle on a process that runs Serve.
type worker struct {
	cmd      *exec.Cmd
	stdin    io.Closer    // closing it asks the worker to exit
	requests *gob.Encoder // to its standard input
	messages *gob.Decoder // from its standard output
	cleanUp  func()       // removes whatever it has left behind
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
	w := &worker{
		cmd:      cmd,
		stdin:    stdin,
		requests: gob.NewEncoder(stdin),
		messages: gob.NewDecoder(stdout),
		cleanUp:  func() {},
	}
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

// confine gives cmd a session and a temporary folder of its own, so that its programs and
// files can be found after it is killed. It returns the function that removes them.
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

func (w *worker) kill() { proc.Kill(w.cmd) }

// stop asks the worker to exit, and returns a timer that will kill it if it does not.
func (w *worker) stop() *time.Timer {
	w.stdin.Close()
	return time.AfterFunc(gracePeriod, w.kill)
}

// end returns when nothing is left of the worker, and says how it ended.
func (w *worker) end() (state string) {
	killer := w.stop()
	w.cmd.Wait() // its error says no more than the state does
	killer.Stop()
	w.cleanUp()
	return w.cmd.ProcessState.String()
}
