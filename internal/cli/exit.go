package cli

import "satgrid/internal/cli/job"

// An exitCode says how a run went. docs/commands.md has the contract.
type exitCode int

const (
	exitOK        exitCode = 0
	exitNegative  exitCode = 1 // no solution, or not unique
	exitBadInput  exitCode = 2
	exitUndecided exitCode = 3
	exitSignalled exitCode = 128 // plus the signal's number, as in a shell
)

// worse returns the code that wins: bad input over all, else the higher.
func (a exitCode) worse(b exitCode) exitCode {
	if a == exitBadInput || b == exitBadInput {
		return exitBadInput
	}
	return max(a, b)
}

// exitCodeOf returns the code for one answer.
func exitCodeOf(question job.Question, status job.Status) exitCode {
	switch {
	case status == job.Refused:
		return exitBadInput
	case !status.Decided():
		return exitUndecided
	case question.IsNegative(status):
		return exitNegative
	default:
		return exitOK
	}
}

// An undecided error ends the run with exitUndecided. Others end it with exitBadInput.
type undecided struct{ error }

func (u undecided) Unwrap() error { return u.error }
