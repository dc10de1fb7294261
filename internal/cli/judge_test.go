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
	f.Add("1 0\n2\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4\n")
	f.Add("0 7 2\r\n0 5 0\r\n0 3 0\x1a")
	f.Add("\ufeff3 x")
	f.Add("-1")
	f.Fuzz(func(t *testing.T, text string) {
		for name, problem := range judgeProblems {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			var out strings.Builder
			err := problem(ctx, newJudgeInput("in", strings.NewReader(text)), &out, solving.Options{})
			_, badInput := errors.AsType[*format.Error](err)
			if err != nil && !badInput && ctx.Err() == nil {
				t.Errorf("%s: %v", name, err)
			}
			answer := out.String()
			endsInOneNewline := strings.HasSuffix(answer, "\n") && !strings.HasSuffix(answer, "\n\n")
			if answer != "" && !endsInOneNewline {
				t.Errorf("%s: %q does not end in one newline", name, answer)
			}
			cancel()
		}
	})
}
