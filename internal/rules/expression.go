package rules

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// This file reads the expression of a "require" line. Package go/parser finds its
// structure. It accepts any Go expression, so what a rule cannot have is refused here.

const (
	maxExpressionLength = 20_000 // in bytes
	maxDepth            = 100    // of brackets, calls, signs and "not"
	// maxMagnitude bounds every number in an expression, and all that is worked out on
	// the way. Together with the length, it keeps sums far from overflow.
	maxMagnitude = 1_000_000_000_000
)

// An expression is a number, a cell, or an operator or a function with its arguments.
type expression struct {
	// op is token.INT for a number, token.IDENT for a cell, token.FUNC for a call,
	// and otherwise the operator. A sign is written as a subtraction from 0.
	op       token.Token
	number   int64
	cell     int // an index into the Cells of the line
	function string
	args     []*expression
	column   int // in the line, from 1
}

// isCondition reports whether e is true or false, rather than a number.
func (e *expression) isCondition() bool {
	switch e.op {
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ, token.LAND, token.LOR, token.NOT:
		return true
	}
	return false
}

// errorAt returns the error for a fault at a column of a line.
func errorAt(column int, format string, args ...any) error {
	return fmt.Errorf("column %d: %w", column, fmt.Errorf(format, args...))
}

// An expressionReader turns Go's syntax tree into an expression.
type expressionReader struct {
	shape       puzzle.Shape
	source      string
	firstColumn int           // that of the source, in its line
	cells       []puzzle.Cell // those named so far
}

// parseExpression reads a condition, which starts at the given column of its line.
// It returns the cells that it names, in order and with repeats.
func parseExpression(shape puzzle.Shape, source string, column int) (*expression, []puzzle.Cell, error) {
	if len(source) > maxExpressionLength {
		return nil, nil, fmt.Errorf("the expression is past the limit of %d characters", maxExpressionLength)
	}
	r := expressionReader{shape: shape, source: source, firstColumn: column}
	if err := r.checkCharacters(); err != nil {
		return nil, nil, err
	}
	tree, err := parser.ParseExprFrom(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if faults, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, nil, r.syntaxError(faults[0])
	}
	if err != nil {
		return nil, nil, err
	}
	e, err := r.condition(tree, 0)
	if err != nil {
		return nil, nil, err
	}
	if len(r.cells) == 0 {
		return nil, nil, errorAt(column, "the expression names no cell")
	}
	return e, r.cells, nil
}

// checkCharacters refuses what Go would pass over as a comment, or explain in its own terms.
func (r *expressionReader) checkCharacters() error {
	const allowed = "abcdefghijklmnopqrstuvwxyz0123456789 \t+-*/%<>=!&|(),"
	for offset, c := range r.source {
		if !strings.ContainsRune(allowed, c) {
			// All before it is ASCII, so its offset in bytes is that in characters too.
			return errorAt(r.firstColumn+offset, "an expression cannot have %q", c)
		}
	}
	for _, comment := range []string{"//", "/*"} {
		if offset := strings.Index(r.source, comment); offset >= 0 {
			return errorAt(r.firstColumn+offset, `%q is no operator: "/" divides whole numbers`, comment)
		}
	}
	return nil
}

// syntaxError puts one of go/parser's errors in words that suit a rule line.
func (r *expressionReader) syntaxError(fault *scanner.Error) error {
	offset := min(fault.Pos.Offset, len(r.source))
	column := r.firstColumn + offset
	rest := r.source[offset:]
	switch {
	case rest == "" && strings.Count(r.source, "(") > strings.Count(r.source, ")"):
		return errorAt(column, `a ")" is missing`)
	case rest == "":
		return errorAt(column, "the expression ends too soon")
	case strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "=="):
		return errorAt(column, `unexpected "=": compare with "==", "<=" or ">="`)
	}
	return errorAt(column, "unexpected %s", Quote(strings.Fields(rest)[0]))
}

func (r *expressionReader) column(pos token.Pos) int {
	return r.firstColumn + int(pos) - 1 // the first position in a file set is 1
}

// text returns a piece of the tree as it is written, for a message.
func (r *expressionReader) text(tree ast.Expr) string {
	return Quote(r.source[tree.Pos()-1 : tree.End()-1])
}

// condition reads a tree that must be true or false.
func (r *expressionReader) condition(tree ast.Expr, depth int) (*expression, error) {
	e, err := r.read(tree, depth)
	if err == nil && !e.isCondition() {
		return nil, errorAt(r.column(tree.Pos()), "%s is a number, where a condition is needed", r.text(tree))
	}
	return e, err
}

// number reads a tree that must come to a number.
func (r *expressionReader) number(tree ast.Expr, depth int) (*expression, error) {
	e, err := r.read(tree, depth)
	if err == nil && e.isCondition() {
		return nil, errorAt(r.column(tree.Pos()),
			`%s is a condition, where a number is needed: join conditions with "&&", or add them up with count(...)`,
			r.text(tree))
	}
	return e, err
}

// read reads a condition or a number, which is nested so many levels deep.
func (r *expressionReader) read(tree ast.Expr, depth int) (*expression, error) {
	column := r.column(tree.Pos())
	if depth > maxDepth {
		return nil, errorAt(column, "the expression is past the limit of %d levels deep", maxDepth)
	}
	switch tree := tree.(type) {
	case *ast.ParenExpr:
		return r.read(tree.X, depth+1)
	case *ast.BasicLit:
		return r.readNumber(tree.Value, column)
	case *ast.Ident:
		return r.readCell(tree.Name, column)
	case *ast.UnaryExpr:
		return r.readUnary(tree, depth)
	case *ast.BinaryExpr:
		return r.readBinary(tree, depth)
	case *ast.CallExpr:
		return r.readCall(tree, depth)
	}
	return nil, errorAt(column, "unexpected %s", r.text(tree))
}

func (r *expressionReader) readNumber(text string, column int) (*expression, error) {
	// To Go, a number that starts with 0 is octal.
	isOctal := len(text) > 1 && text[0] == '0'
	isAllDigits := strings.Trim(text, "0123456789") == ""
	if isOctal || !isAllDigits {
		return nil, errorAt(column, "%s is not a plain whole number", Quote(text))
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n > maxMagnitude {
		return nil, errOutOfRange(column)
	}
	return &expression{op: token.INT, number: n, column: column}, nil
}

func errOutOfRange(column int) error {
	return errorAt(column, "a number here can be past the limit of ±%d", int64(maxMagnitude))
}

func (r *expressionReader) readCell(name string, column int) (*expression, error) {
	cells, err := ParseCells(r.shape, []string{name})
	if err != nil {
		return nil, errorAt(column, "%w", err)
	}
	r.cells = append(r.cells, cells[0])
	return &expression{op: token.IDENT, cell: len(r.cells) - 1, column: column}, nil
}

func (r *expressionReader) readUnary(tree *ast.UnaryExpr, depth int) (*expression, error) {
	e := &expression{op: tree.Op, column: r.column(tree.OpPos)}
	switch tree.Op {
	case token.NOT:
		return withArguments(e, r.condition, depth+1, tree.X)
	case token.ADD, token.SUB:
		zero := &expression{op: token.INT, number: 0, column: e.column}
		e.args = []*expression{zero}
		return withArguments(e, r.number, depth+1, tree.X)
	}
	return nil, errorAt(e.column, "unexpected %q", tree.Op)
}

func (r *expressionReader) readBinary(tree *ast.BinaryExpr, depth int) (*expression, error) {
	e := &expression{op: tree.Op, column: r.column(tree.OpPos)}
	switch tree.Op {
	case token.LAND, token.LOR:
		return withArguments(e, r.condition, depth, tree.X, tree.Y)
	case token.ADD, token.SUB, token.MUL, token.QUO, token.REM, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return withArguments(e, r.number, depth, tree.X, tree.Y)
	case token.EQL, token.NEQ:
		// As in Go, two conditions can be compared too.
		e, err := withArguments(e, r.read, depth, tree.X, tree.Y)
		if err == nil && e.args[0].isCondition() != e.args[1].isCondition() {
			return nil, errorAt(e.column, `%q has a condition on one side and a number on the other: `+
				`join comparisons with "&&"`, tree.Op)
		}
		return e, err
	}
	return nil, errorAt(e.column, "%q is not an operator here: want + - * / %% == != < <= > >= && or ||", tree.Op)
}

func (r *expressionReader) readCall(tree *ast.CallExpr, depth int) (*expression, error) {
	e := &expression{op: token.FUNC, column: r.column(tree.Pos())}
	if name, ok := tree.Fun.(*ast.Ident); ok {
		e.function = name.Name
	}
	read := r.number
	switch e.function {
	case "abs":
		if len(tree.Args) != 1 {
			return nil, errorAt(e.column, "abs takes one number")
		}
	case "min", "max":
		// These take one number or more.
		if len(tree.Args) == 1 && looksLikeRange(tree.Args[0]) {
			return nil, errorAt(e.column, `%s takes no range, as "-" subtracts: list the cells`, e.function)
		}
	case "count":
		read = r.condition
	default:
		return nil, errorAt(e.column, "%s is not a function: want abs, min, max or count", r.text(tree.Fun))
	}
	if len(tree.Args) == 0 {
		return nil, errorAt(e.column, "%s needs something between its brackets", e.function)
	}
	return withArguments(e, read, depth+1, tree.Args...)
}

// A readFunc is one of an expressionReader's methods condition, number and read.
type readFunc func(tree ast.Expr, depth int) (*expression, error)

// looksLikeRange reports whether a tree is one name minus another, as "r1c1-r1c9" is.
func looksLikeRange(tree ast.Expr) bool {
	difference, ok := tree.(*ast.BinaryExpr)
	if !ok || difference.Op != token.SUB {
		return false
	}
	_, startsAtName := difference.X.(*ast.Ident)
	_, endsAtName := difference.Y.(*ast.Ident)
	return startsAtName && endsAtName
}

// withArguments reads some trees as further arguments of e.
func withArguments(e *expression, read readFunc, depth int, trees ...ast.Expr) (*expression, error) {
	for _, tree := range trees {
		arg, err := read(tree, depth)
		if err != nil {
			return nil, err
		}
		e.args = append(e.args, arg)
	}
	return e, nil
}
