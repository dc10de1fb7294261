// Package cli is the satgrid command: its flags, commands and exit codes.
//
// Most commands ask one question of each puzzle in their input, and share one path:
//
//	records (input.go) → job.Task → batch.Pool → job.Do → collector → render.Printer → console
//
// Package job puts the question to the library, batch spreads the tasks over the cores and
// keeps their order, and render prints the answers. ask.go joins them.
//
// # Adding a command
//
// Each command has a file of its own; count.go is a short model. Write one with the command's
// help text, flags and action, and list it in [session.commands]. Help, the manual page and
// the shells' completions are all made from that list.
//
// If the command asks a question of each puzzle, its action is [session.askEach]. The docs
// of packages job and render say how to add the question and how to print its answer.
//
// # Adding a flag
//
// A command's own flag goes in its file, and so does the function that copies it into
// job.Settings. A shared flag goes in its group, beside the function that reads the group:
// inputFlags in input.go, solvingFlags in solver.go, batchFlags in ask.go, or bookletFlags
// in output.go. If it has a fixed set of values, wrap it in [withChoices].
package cli
