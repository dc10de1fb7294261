package render

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"

	"satgrid/internal/cli/job"
)

// figures are the numbers of an estimate as they are printed. One that is not known is empty.
type figures struct{ estimate, low, high, exact string }

func figuresOf(a *job.Answer) figures {
	e := a.Estimation
	if e == nil {
		return figures{}
	}
	// A large number gets three digits, as no more are known.
	text := func(n *big.Int) string {
		const longestInFull = 6
		switch {
		case n == nil:
			return ""
		case e.Exact || len(n.String()) <= longestInFull:
			return n.String()
		}
		return new(big.Float).SetInt(n).Text('e', 2)
	}
	return figures{estimate: text(e.Count), low: text(e.Low), high: text(e.High), exact: strconv.FormatBool(e.Exact)}
}

func estimateText(a *job.Answer) string {
	f := figuresOf(a)
	switch {
	case a.Estimation == nil:
		return a.Status.Word()
	case a.Estimation.Exact:
		return f.estimate
	case f.estimate == "":
		return fmt.Sprintf("%s+ (no estimate)", f.low)
	case f.high == "":
		return fmt.Sprintf("%s (a rough guess: at least %s, with no upper bound)", f.estimate, f.low)
	}
	return fmt.Sprintf("%s (95%% range: %s to %s)", f.estimate, f.low, f.high)
}

var estimateColumns = []column{
	{name: "estimate", value: func(_ *job.Task, a *job.Answer) string { return figuresOf(a).estimate }},
	{name: "low", value: func(_ *job.Task, a *job.Answer) string { return figuresOf(a).low }},
	{name: "high", value: func(_ *job.Task, a *job.Answer) string { return figuresOf(a).high }},
	{name: "exact", value: func(_ *job.Task, a *job.Answer) string { return figuresOf(a).exact }},
}

// A jsonEstimate has null for a number that is not known. Its numbers may be too large for a float64.
type jsonEstimate struct {
	Estimate *json.Number `json:"estimate"`
	Low      *json.Number `json:"low"`
	High     *json.Number `json:"high"`
	Exact    bool         `json:"exact"`
}

func newJSONEstimate(a *job.Answer) *jsonEstimate {
	number := func(text string) *json.Number {
		if text == "" {
			return nil
		}
		return new(json.Number(text))
	}
	f := figuresOf(a)
	return &jsonEstimate{
		Estimate: number(f.estimate),
		Low:      number(f.low),
		High:     number(f.high),
		Exact:    a.Estimation.Exact,
	}
}
