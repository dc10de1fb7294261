package format

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// This file turns JSON into a tree that keeps the order of keys, and the line
// and the text of each value.

type nodeKind int

const (
	literalNode nodeKind = iota // a number, true, false or null
	stringNode
	listNode
	objectNode
)

// A node is a JSON value.
type node struct {
	kind  nodeKind
	line  int
	raw   string  // its JSON
	key   string  // if it is a member of an object
	text  string  // of a literal or a string
	items []*node // of a list or an object
}

func (n *node) isScalar() bool { return n.kind == literalNode || n.kind == stringNode }

// member returns the first value under any of some keys, in any letter case, or nil.
func (n *node) member(keys ...string) *node {
	if n.kind != objectNode {
		return nil
	}
	for _, key := range keys {
		i := slices.IndexFunc(n.items, func(item *node) bool { return strings.EqualFold(item.key, key) })
		if i >= 0 {
			return n.items[i]
		}
	}
	return nil
}

// has reports whether n is an object with all of some keys.
func (n *node) has(keys ...string) bool {
	return all(keys, func(key string) bool { return n.member(key) != nil })
}

// leaves returns the text of each literal and string in n.
func (n *node) leaves() []string {
	if n.isScalar() {
		return []string{n.text}
	}
	var texts []string
	for _, item := range n.items {
		texts = append(texts, item.leaves()...)
	}
	return texts
}

var errTooDeep = fmt.Errorf("brackets are nested past the limit of %d deep", maxDepth)

// parseValue reads JSON, or a list in source code, that starts on the given line.
func parseValue(source string, number int) (*node, error) {
	if !json.Valid([]byte(source)) {
		translated, err := translateToJSON(source, number)
		if err != nil {
			return nil, err
		}
		source = translated
	}
	p := jsonParser{source: source, line: number, decoder: json.NewDecoder(strings.NewReader(source))}
	p.decoder.UseNumber()
	return p.value(0)
}

// A jsonParser builds nodes from the tokens of valid JSON.
type jsonParser struct {
	source  string
	decoder *json.Decoder
	offset  int // in source, of the end of the last token
	line    int // of that token
}

// token returns the next token, and where it starts.
func (p *jsonParser) token() (token json.Token, start int, err error) {
	token, err = p.decoder.Token()
	end := int(p.decoder.InputOffset())
	passed := p.source[p.offset:end]
	p.line += strings.Count(passed, "\n")
	p.offset = end
	return token, end - len(strings.TrimLeft(passed, " \t\r\n,:")), at(p.line, err)
}

// value reads a value that stands inside the given number of brackets.
func (p *jsonParser) value(depth int) (*node, error) {
	token, start, err := p.token()
	if err != nil {
		return nil, err
	}
	n := &node{line: p.line}
	switch token := token.(type) {
	case string:
		n.kind = stringNode
		n.text = token
	case json.Delim:
		n.kind = listNode
		if token == '{' {
			n.kind = objectNode
		}
		if err := p.items(n, depth+1); err != nil {
			return nil, err
		}
	default:
		n.text = p.source[start:p.offset]
	}
	n.raw = p.source[start:p.offset]
	return n, nil
}

// items reads the items of a list or an object, and its closing bracket.
func (p *jsonParser) items(n *node, depth int) error {
	if depth > maxDepth {
		return at(n.line, errTooDeep)
	}
	for p.decoder.More() {
		key := ""
		if n.kind == objectNode {
			token, _, err := p.token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		item, err := p.value(depth)
		if err != nil {
			return err
		}
		item.key = key
		n.items = append(n.items, item)
	}
	_, _, err := p.token()
	return err
}
