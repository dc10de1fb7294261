// Package reason finds the steps of a puzzle. A step is a few facts that cannot
// hold together with some candidate. No technique is looked for as such.
//
// A step is made in four stages.
//
//  1. Find. Each candidate that no solution has is supposed in turn. A trial
//     follows the consequences that rest on fewest facts first, up to a bound that
//     rises until something fails (cheapest.go). Following consequences cannot
//     count, so the trial also looks for k facts with room for only k-1, which are
//     the subsets and the fish (crowd.go). Where all that stalls, it splits into a few
//     cases (cases.go), and failing that the step starts with every fact there is.
//  2. Shrink. A fact is dropped if the others still cannot hold, which a short dive
//     or else gophersat decides exactly (shrink.go, formula.go).
//  3. Prove. A trial with those facts alone gives the argument in the order in which a
//     person would read it, and finds what else that argument removes (prove.go).
//  4. Name. The technique is a label on the shape of the facts (technique.go).
//
// A choice is a fact that one of some candidates, its options, is true: a cell holds
// a digit, or a house has a value. A constraint is what a rule demands of its cells.
// Those two are the premises from which a trial draws consequences (trial.go).
//
// finder.go takes the easiest step again and again, and prune.go then drops the
// steps that led nowhere.
//
// The solutions only tell which candidates are worth supposing. No step rests on
// them, or on there being just one. Nothing here depends on time or chance, so the
// steps are the same on any machine.
package reason
