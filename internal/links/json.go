package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A document is a JSON object, by key.
type document map[string]json.RawMessage

var emptyValue = lazy.Regexp(`^(null|false|0|""|\[\s*\]|\{\s*\})?$`)

// isEmpty reports whether a JSON value is absent or holds nothing. Editors write
// the keys of rules that a puzzle does not have in all of these ways.
func isEmpty(raw json.RawMessage) bool {
	return emptyValue().Match(raw)
}

// decode is json.Unmarshal with errors that mention no Go type.
func decode[T any](raw json.RawMessage, into *T) error {
	err := json.Unmarshal(raw, into)
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !isWrongType:
		return err
	case wrong.Field != "":
		return fmt.Errorf("unexpected %s in %q", wrong.Value, wrong.Field)
	}
	return fmt.Errorf("unexpected %s", wrong.Value)
}

// decodeIfAny is decode, but does nothing for a value that is empty.
func decodeIfAny[T any](raw json.RawMessage, into *T) error {
	if isEmpty(raw) {
		return nil
	}
	return decode(raw, into)
}

// jsonOf returns a value as JSON.
func jsonOf[T string | bool](value T) json.RawMessage {
	raw, _ := json.Marshal(value) // It cannot fail for these types.
	return raw
}

// textOf returns a JSON string, or a list of them as lines. For any other value it returns "".
func textOf(raw json.RawMessage) string {
	var text string
	if err := json.Unmarshal(raw, &text); err == nil {
		return strings.TrimSpace(text)
	}
	var lines []string
	if err := json.Unmarshal(raw, &lines); err == nil {
		return strings.TrimSpace(strings.Join(lines, "\n"))
	}
	return ""
}

// A scalar is the text of a string or a number: editors write values as either.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	var text string
	if err := json.Unmarshal(raw, &text); err != nil {
		text = string(raw)
	}
	*s = scalar(strings.TrimSpace(text))
	return nil
}

func (s scalar) quoted() string {
	return rules.Quote(string(s))
}

func (s scalar) isNumber() bool {
	_, ok := rules.ParseNumber(string(s))
	return ok
}

// cageTotal returns the total that a cage's value stands for, if any. Some
// editors write 0 for a cage without one.
func (s scalar) cageTotal() (total int, ok bool) {
	total, ok = rules.ParseNumber(string(s))
	return total, ok && total != 0
}

func (s scalar) cellValue(shape puzzle.Shape) (puzzle.Value, error) {
	return rules.ParseValue(shape, string(s))
}

// checkNumberOrEmpty returns an error if s is neither.
func (s scalar) checkNumberOrEmpty() error {
	if s != "" && !s.isNumber() {
		return fmt.Errorf("the value %s is not a whole number", s.quoted())
	}
	return nil
}

// A number is a whole number. It is written as one, and read from a string too.
// Unlike an int, it does not take null for 0.
type number int

func (n *number) UnmarshalJSON(raw []byte) error {
	value, ok := rules.ParseNumber(strings.Trim(string(raw), `"`))
	if !ok {
		return fmt.Errorf("%s is not a whole number", rules.Quote(string(raw)))
	}
	*n = number(value)
	return nil
}
