package canon

import (
	"bytes"
	"hash/maphash"

	"satgrid/puzzle"
)

// A Set remembers forms. It keeps each one whole, so it never takes a new form for an old one.
// A 9x9 takes a few tens of bytes. The zero Set is empty.
//
// It is a hash table whose buckets have their keys end to end, as a Go map of strings would
// spend more on each string's header and slot than on the form.
type Set struct {
	seed    maphash.Seed
	buckets [][]byte
	keys    int
}

// keysPerBucket is the average at which the buckets are doubled. Long buckets share the cost
// of their headers, and reading one is quick beside finding a form.
const keysPerBucket = 32

// Add adds what Form has returned, and reports whether it is new.
func (s *Set) Add(form puzzle.Grid) (isNew bool) {
	if s.keys >= keysPerBucket*len(s.buckets) {
		s.grow()
	}
	key := keyOf(form)
	bucket := s.bucketOf(key)
	for rest := *bucket; len(rest) > 0; rest = rest[keyLength(rest):] {
		if bytes.HasPrefix(rest, key) {
			return false
		}
	}
	*bucket = appendSnugly(*bucket, key)
	s.keys++
	return true
}

func (s *Set) bucketOf(key []byte) *[]byte {
	return &s.buckets[maphash.Bytes(s.seed, key)%uint64(len(s.buckets))]
}

// grow doubles the buckets.
func (s *Set) grow() {
	old := s.buckets
	if old == nil {
		s.seed = maphash.MakeSeed()
	}
	s.buckets = make([][]byte, max(2*len(old), 1))
	for i, rest := range old {
		old[i] = nil // so that the set is never in memory twice
		for len(rest) > 0 {
			key := rest[:keyLength(rest)]
			bucket := s.bucketOf(key)
			*bucket = appendSnugly(*bucket, key)
			rest = rest[len(key):]
		}
	}
}

// appendSnugly is append, but leaves room for only a few more keys, and not for as many again.
func appendSnugly(bucket, key []byte) []byte {
	const spareKeys = 3
	if len(bucket)+len(key) > cap(bucket) {
		bucket = append(make([]byte, 0, len(bucket)+(1+spareKeys)*len(key)), bucket...)
	}
	return append(bucket, key...)
}

// A key is a byte with its own length, and then half a byte for each clue and for each run of
// blanks: the clue's digit, or maxSize plus the length of the run.
const (
	halfByte   = 4
	longestRun = 1<<halfByte - 1 - maxSize
)

func keyLength(key []byte) int { return int(key[0]) }

func keyOf(form puzzle.Grid) []byte {
	codes := make([]byte, 0, maxSize*maxSize+1)
	run := 0 // the blanks in the last code
	for _, v := range form {
		switch {
		case v != puzzle.Blank:
			codes = append(codes, byte(v))
			run = 0
		case 0 < run && run < longestRun:
			codes[len(codes)-1]++
			run++
		default:
			codes = append(codes, maxSize+1)
			run = 1
		}
	}
	if len(codes)%2 == 1 {
		codes = append(codes, 0) // which stands for nothing
	}
	length := 1 + len(codes)/2
	key := append(make([]byte, 0, length), byte(length))
	for i := 0; i < len(codes); i += 2 {
		key = append(key, codes[i]<<halfByte|codes[i+1])
	}
	return key
}
