package puzzle

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// A Set is a set of values from 1 to MaxValue. The zero Set is empty, and sets
// can be compared with ==. Other numbers are never in a set.
type Set struct {
	// Bit v stands for value v. Unlike an array, fields stay in registers.
	low, mid, high uint64
}

// SetOf returns the set of the given values.
func SetOf(values ...Value) Set {
	var s Set
	for _, v := range values {
		s = s.With(v)
	}
	return s
}

// Between returns the set of values from first to last, inclusive.
func Between(first, last Value) Set {
	first = max(first, 1)
	last = min(last, MaxValue)
	if first > last {
		return Set{}
	}
	return upTo[last].Minus(upTo[first-1])
}

// upTo has, for each value, the set of it and all smaller ones.
var upTo = func() (sets [MaxValue + 1]Set) {
	for v := Value(1); v <= MaxValue; v++ {
		sets[v] = sets[v-1].With(v)
	}
	return sets
}()

// The bits of the first and the last word that stand for values.
const (
	lowValues  = ^uint64(1) // all but the bit of Blank
	highValues = 1<<(MaxValue-128+1) - 1
)

// only returns the set of v alone, or the empty set if v is out of range.
//
// Deduction spends much of its time here and in Has, so neither has a branch.
// They shift all three words: a count that is negative wraps round to a huge
// one, and a shift by 64 or more gives 0, which leaves only v's own word.
func only(v Value) Set {
	return Set{
		low:  1 << uint(v) & lowValues,
		mid:  1 << uint(v-64),
		high: 1 << uint(v-128) & highValues,
	}
}

// With returns s and v.
func (s Set) With(v Value) Set { return s.Union(only(v)) }

// Without returns s less v.
func (s Set) Without(v Value) Set { return s.Minus(only(v)) }

// Has reports whether v is in s.
func (s Set) Has(v Value) bool {
	shifted := s.low>>uint(v) | s.mid>>uint(v-64) | s.high>>uint(v-128)
	return shifted&1 != 0
}

// Union returns the values in s or t.
func (s Set) Union(t Set) Set { return Set{s.low | t.low, s.mid | t.mid, s.high | t.high} }

// Intersect returns the values in both s and t.
func (s Set) Intersect(t Set) Set { return Set{s.low & t.low, s.mid & t.mid, s.high & t.high} }

// Minus returns the values in s but not in t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.mid &^ t.mid, s.high &^ t.high} }

// Empty reports whether s has no value.
func (s Set) Empty() bool { return s.low|s.mid|s.high == 0 }

// Len returns the number of values in s.
func (s Set) Len() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.mid) + bits.OnesCount64(s.high)
}

// Min returns the smallest value in s, or Blank if s is empty.
func (s Set) Min() Value {
	switch {
	case s.low != 0:
		return Value(bits.TrailingZeros64(s.low))
	case s.mid != 0:
		return Value(64 + bits.TrailingZeros64(s.mid))
	case s.high != 0:
		return Value(128 + bits.TrailingZeros64(s.high))
	}
	return Blank
}

// Max returns the largest value in s, or Blank if s is empty.
func (s Set) Max() Value {
	switch {
	case s.high != 0:
		return Value(127 + bits.Len64(s.high))
	case s.mid != 0:
		return Value(63 + bits.Len64(s.mid))
	case s.low != 0:
		return Value(bits.Len64(s.low) - 1)
	}
	return Blank
}

// String lists the values: "[1 4 9]".
func (s Set) String() string { return fmt.Sprint(slices.Collect(s.All())) }

// MarshalJSON writes the values as an array.
func (s Set) MarshalJSON() ([]byte, error) { return json.Marshal(slices.AppendSeq([]Value{}, s.All())) }

// UnmarshalJSON reads an array of values. A number out of range is an error.
func (s *Set) UnmarshalJSON(text []byte) error {
	var values []Value
	if err := json.Unmarshal(text, &values); err != nil {
		return err
	}
	return s.setValues(values)
}

// MarshalBinary lets encoding/gob carry s. It writes a byte for each value.
func (s Set) MarshalBinary() (data []byte, err error) {
	for v := range s.All() {
		data = append(data, byte(v))
	}
	return data, nil
}

// UnmarshalBinary reads what MarshalBinary writes.
func (s *Set) UnmarshalBinary(data []byte) error {
	values := make([]Value, len(data))
	for i, b := range data {
		values[i] = Value(b)
	}
	return s.setValues(values)
}

// setValues leaves s as it is if a number is out of range.
func (s *Set) setValues(values []Value) error {
	for _, v := range values {
		if v < 1 || v > MaxValue {
			return fmt.Errorf("%d is not a value from 1 to %d", v, MaxValue)
		}
	}
	*s = SetOf(values...)
	return nil
}

// All yields the values in s, smallest first.
func (s Set) All() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		word, next, last := s.low, s.mid, s.high
		for base := 0; word|next|last != 0; base += 64 {
			for word != 0 {
				if !yield(Value(base + bits.TrailingZeros64(word))) {
					return
				}
				word &= word - 1 // clears the lowest bit
			}
			word, next, last = next, last, 0
		}
	}
}
