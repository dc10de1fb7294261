package puzzle

// A Rule is one thing that a person would call a rule, such as "row 3" or
// "cage 21 at r1c1". It holds when all of its constraints hold.
type Rule struct {
	Name     string
	Distinct []Distinct
	Sums     []Sum
	Pairs    []Pairs
	Automata []Automaton
	Circuits []Circuit `json:",omitempty"`

	// Line is the rule line that it was made from, if there is one.
	Line string `json:",omitempty"`
}

// Distinct says that its cells all hold different values.
type Distinct []Cell

// A Sum says that its terms add up to Total. A cell may be in several terms.
type Sum struct {
	Terms []Term
	Total int
}

// A Term is a cell's digit times Weight, which lies between -100000 and 100000.
type Term struct {
	Cell   Cell
	Weight int
}

// SumOf returns the sum that gives each cell the weight 1.
func SumOf(total int, cells ...Cell) Sum {
	terms := make([]Term, len(cells))
	for i, c := range cells {
		terms[i] = Term{Cell: c, Weight: 1}
	}
	return Sum{Terms: terms, Total: total}
}

// Pairs says that Holds is true of the values of each pair of cells. A cell
// paired with itself is a condition on that cell alone.
type Pairs struct {
	Cells [][2]Cell
	// Holds must depend on its arguments alone.
	Holds func(a, b Value) bool
}

// An Automaton reads the values of its cells in order. It starts in state 0, and
// holds if there is a step for each value. A cell may come more than once.
type Automaton struct {
	Cells []Cell
	// Steps[i] are the steps that read Cells[i]. No two of them have the same From
	// and a value in common.
	Steps [][]Step
}

// A Step leads from one state to another on any of some values. From and To
// number the states before and after its cell, each from 0. To is less than the
// number of that cell's steps.
type Step struct {
	From, To int
	Values   Set
}

// A Circuit works out a condition of any kind from some cells, by looking it up in
// tables. It is what arithmetic, "or" and "not" come to.
//
// Each input and each gate puts a signal on a wire of its own. The wires are
// numbered from 0, those of the inputs first, and a wire's signals go from 0 up.
// They form a tree: every wire but the last is read by exactly one gate. The
// circuit holds if the last wire's signal is 1, and not if it is 0 or there is no wire.
type Circuit struct {
	Inputs []Input
	Gates  []Gate
}

// An Input reads a cell. If that holds v, the signal is Signals[v-1].
type Input struct {
	Cell    Cell
	Signals []int
}

// A Gate reads two earlier wires. Its signal is Table[left][right], by their signals.
type Gate struct {
	Left, Right int
	Table       [][]int
}
