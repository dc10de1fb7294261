package render

import (
	"encoding/json"
	"io"
	"slices"

	"satgrid/internal/job"
	"satgrid/puzzle"
)

type rows = [][]puzzle.Value

type jsonAnswer struct {
	Source     string        `json:"source"`
	Status     string        `json:"status"`
	Solution   rows          `json:"solution,omitzero"`
	Other      rows          `json:"other,omitzero"`
	Count      *int          `json:"count,omitzero"`
	Complete   *bool         `json:"complete,omitzero"`
	Conflict   *jsonConflict `json:"conflict,omitzero"`
	Suspects   []string      `json:"suspects,omitzero"`
	Candidates []rows        `json:"candidates,omitzero"`
	Additions  []jsonClue    `json:"additions,omitzero"`
	Redundant  []string      `json:"redundant,omitzero"`
	Error      string        `json:"error,omitzero"`
}

type jsonConflict struct {
	Cells []string `json:"cells"`
	Rules []string `json:"rules"`
}

type jsonClue struct {
	Cell  string       `json:"cell"`
	Value puzzle.Value `json:"value"`
}

type jsonPrinter struct {
	out io.Writer
	// listing says that the line has begun, with an open array of solutions:
	// they are printed as they are found, yet a puzzle has only one line.
	listing bool
}

const listStart = `{"solutions":[`

func (p *jsonPrinter) Listed(_ *job.Task, part job.Answer) error {
	before := listStart
	if p.listing {
		before = ","
	}
	p.listing = true
	text, err := json.Marshal(part.Solution.Rows())
	if err == nil {
		_, err = p.out.Write(append([]byte(before), text...))
	}
	return err
}

func (p *jsonPrinter) Answer(t *job.Task, a job.Answer) error {
	text, err := json.Marshal(newJSONAnswer(t, a))
	if err != nil {
		return err
	}
	if p.listing {
		text = append([]byte("],"), text[1:]...)
	} else if t.Settings.List && a.Status != job.Refused {
		text = append([]byte(listStart+"],"), text[1:]...)
	}
	p.listing = false
	_, err = p.out.Write(append(text, '\n'))
	return err
}

func (p *jsonPrinter) Close() error { return nil }

func newJSONAnswer(t *job.Task, a job.Answer) jsonAnswer {
	out := jsonAnswer{
		Source:   t.Record.Source.String(),
		Status:   a.Status.Word(),
		Solution: a.Solution.Rows(),
		Other:    a.Other.Rows(),
	}
	if !a.Status.Decided() {
		out.Error = a.Message
	}
	if t.Settings.Question == job.Count && a.Status != job.Refused {
		out.Count, out.Complete = &a.Count, &a.Complete
	}
	if t.Settings.Question != job.Explain {
		return out
	}
	switch e, shape := a.Explanation, t.Record.Shape; a.Status {
	case job.None:
		out.Conflict = &jsonConflict{names(e.Conflict.Cells), append([]string{}, e.RuleNames...)}
		out.Suspects = names(e.Suspects)
	case job.Multiple:
		out.Candidates = slices.Collect(slices.Chunk(e.Candidates, shape.Size))
		for _, c := range e.Additions {
			out.Additions = append(out.Additions, jsonClue{c.String(), a.Solution[shape.Index(c)]})
		}
	case job.OneSolution:
		out.Redundant = names(e.Redundant)
	}
	return out
}
