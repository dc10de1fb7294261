package cli

import (
	"os"
	"os/exec"
	"runtime"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/job"
)

// workerName is the hidden command with which satgrid runs itself as a worker of a batch.
const workerName = "internal-worker"

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:   workerName,
		Hidden: true,
		Action: func(c *cli.Context) error {
			runtime.GOMAXPROCS(min(2, runtime.GOMAXPROCS(0))) // the other cores have workers of their own
			batch.Serve(c.Context, os.Stdin, os.Stdout, job.Do)
			return nil
		},
	}
}

// workerProcess returns the command that starts a worker. Any error shows when it is started.
func workerProcess() *exec.Cmd {
	self, err := os.Executable()
	cmd := exec.Command(self, workerName)
	if err != nil {
		cmd.Err = err
	}
	return cmd
}
