// Package steps shows how to solve a puzzle by logic, whatever its rules.
//
// A step is a few facts that cannot hold together with some candidate, which must
// therefore go. A [Fact] says that a cell is filled, that a house has some digit or
// its total, or that a rule holds. That a cell has no two digits, and a house no
// repeats, goes without saying. So one fact makes a single, and two make an X-wing.
// Every step follows from its own facts and the candidates at that moment, none of its
// facts can go, and none takes it for granted that there is only one solution.
//
// There is no code for each technique. The package supposes a candidate, and follows
// the consequences that rest on fewest facts until something fails. Where nothing does
// it takes cases, and at last asks gophersat which facts are enough. The name of a
// step is then read off the shape of its facts. That is why a rule which was written a
// minute ago gets steps too. The idea is from Espasa and others, "Using Small MUSes to
// Explain How to Solve Pen and Paper Puzzles", arXiv 2104.15040.
//
// [Solve] gives the whole path, [Hint] the way to the next digit, and [Why] the reason
// against one candidate. For a game in progress, check the player's entries with
// [CheckEntries], and then pass them to [puzzle.Puzzle.WithClues].
//
// docs/steps.md has examples, the techniques and the grades.
package steps
