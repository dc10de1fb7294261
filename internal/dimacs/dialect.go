package dimacs

import (
	"bufio"
	"cmp"
	"io"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A Dialect is how a solver's program departs from the SAT competition's rules.
type Dialect struct {
	// ResultFile says that the answer goes to a file, named after the formula's.
	ResultFile bool
	// ModelArgs make it print its model.
	ModelArgs []string
	// ProofArgs make it write a text proof to a file, named after the formula's.
	// They are nil if it is not known to.
	ProofArgs []string
}

// dialects is keyed by how a program's name starts.
var dialects = map[string]Dialect{
	"cadical": {ProofArgs: []string{"--no-binary"}},
	"glucose": {ModelArgs: []string{"-model"}},
	"minisat": {ResultFile: true},
}

// DialectOf returns the dialect of the program at path.
func DialectOf(path string) Dialect {
	program := strings.ToLower(filepath.Base(path))
	for prefix, dialect := range dialects {
		if strings.HasPrefix(program, prefix) {
			return dialect
		}
	}
	return Dialect{}
}

// conflictsLine matches the total as MiniSat and its heirs, CaDiCaL, Z3 (with -st)
// and PicoSAT (with -v) print it. The number is in the first group if it follows its
// label, and in the second if it comes before.
var conflictsLine = regexp.MustCompile(
	`^(?:(?:c )?conflicts *:|[ (]:sat-conflicts) +(\d+)(?:[ )]|$)` + `|^c (\d+) conflicts$`)

// ReadConflicts returns the number of conflicts in a solver's output, if it is there.
// Of several totals, it takes the last.
func ReadConflicts(r io.Reader) (n int, said bool) {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		groups := conflictsLine.FindSubmatch(lines.Bytes())
		if groups == nil {
			continue
		}
		total, err := strconv.Atoi(cmp.Or(string(groups[1]), string(groups[2])))
		if err == nil {
			n = total
			said = true
		}
	}
	return n, said
}
