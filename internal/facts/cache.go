package facts

import (
	"hash/maphash"

	"satgrid/puzzle"
)

// An outcomeCache remembers outcomes. Trials of different candidates, and trials
// before and after a step, put the same questions to a constraint again and again.
type outcomeCache struct {
	seed    maphash.Seed
	entries map[cacheKey]*cacheEntry
	sets    int // in all the entries
}

type cacheKey struct {
	constraint *Constraint
	hash       uint64 // of the candidates and the depth
}

type cacheEntry struct {
	own     []puzzle.Set
	outcome Outcome
}

// maxCachedSets keeps the cache within some tens of megabytes.
const maxCachedSets = 500_000

func newOutcomeCache() outcomeCache {
	return outcomeCache{seed: maphash.MakeSeed(), entries: map[cacheKey]*cacheEntry{}}
}

func (cache *outcomeCache) key(c *Constraint, own []puzzle.Set, depth Depth) cacheKey {
	const oddMultiplier = 1_000_003 // makes the order of the sets count
	hash := uint64(depth)
	for _, values := range own {
		hash = hash*oddMultiplier + maphash.Comparable(cache.seed, values)
	}
	return cacheKey{constraint: c, hash: hash}
}

func (cache *outcomeCache) put(key cacheKey, entry *cacheEntry) {
	if cache.sets > maxCachedSets {
		clear(cache.entries)
		cache.sets = 0
	}
	cache.entries[key] = entry
	cache.sets += len(entry.own)
}
