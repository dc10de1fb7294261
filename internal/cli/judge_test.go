package cli

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"satgrid/format"
	"satgrid/solving"
)

func FuzzJudgeInput(f *testing.F) {
	for _, seed := range []string{"1 0\n2\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4\n", "0 7 2\r\n0 5 0\r\n0 3 0\x1a", "\ufeff3 x", "-1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for name, problem := range judgeProblems {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			var out strings.Builder
			err := problem(ctx, newJudgeInput("in", strings.NewReader(text)), &out, solving.Options{})
			if _, badInput := errors.AsType[*format.Error](err); err != nil && !badInput && ctx.Err() == nil {
				t.Errorf("%s: %v", name, err)
			}
			if answer := out.String(); answer != "" && (!strings.HasSuffix(answer, "\n") || strings.HasSuffix(answer, "\n\n")) {
				t.Errorf("%s: %q does not end in one newline", name, answer)
			}
			cancel()
		}
	})
}
