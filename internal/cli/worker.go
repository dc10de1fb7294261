package cli

import (
	"os"
	"os/exec"
	"runtime"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/remote"
)

// These hidden commands are how satgrid runs itself as a worker.
const (
	batchWorker = "internal-worker" // for the puzzles of a batch
	cubeWorker  = "internal-solver" // for the cubes of one hard puzzle
)

// jobs answers tasks, here and in each batchWorker.
var jobs = job.Runner{CubeWorker: func() *exec.Cmd { return selfCommand(cubeWorker) }}

func workerCommands() []*cli.Command {
	return []*cli.Command{workerCommand(batchWorker, jobs.Do), workerCommand(cubeWorker, remote.Solve)}
}

func workerCommand[T batch.Task, R any](name string, work batch.Work[T, R]) *cli.Command {
	return &cli.Command{
		Name:   name,
		Hidden: true,
		Action: func(c *cli.Context) error {
			runtime.GOMAXPROCS(min(2, runtime.GOMAXPROCS(0))) // the other cores have workers of their own
			batch.Serve(c.Context, os.Stdin, os.Stdout, work)
			return nil
		},
	}
}

// selfCommand returns the command that starts a worker. Any error shows when it is started.
func selfCommand(name string) *exec.Cmd {
	self, err := os.Executable()
	cmd := exec.Command(self, name)
	if err != nil {
		cmd.Err = err
	}
	return cmd
}
