package cli

import (
	"strings"
	"testing"
)

func FuzzBareRules(f *testing.F) {
	f.Add("House rules\r# note\rkind latin\rbox 2x3\r- antiking\rwhatever\r")
	f.Add("1..4\ncage 3 r1c1 r1c2\n")
	f.Fuzz(func(t *testing.T, content string) {
		r, ok := bareRules("rules", content)
		if !ok || len(r.Rules) == 0 {
			return
		}
		lines := strings.Split(lineEnds.Replace(content), "\n")
		for _, rule := range r.Rules {
			if rule.Text == "" || strings.TrimSpace(lines[rule.Line-1]) == "" {
				t.Errorf("the rule %q is not on line %d", rule.Text, rule.Line)
			}
		}
	})
}
