package cli

import (
	"runtime/debug"
	"testing"
)

func TestVersionGivesTheCommit(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}
	for want, settings := range map[string][]debug.BuildSetting{
		release:                            {{Key: "GOOS", Value: "linux"}},
		release + " (commit 0123456789ab)": {commit, {Key: "vcs.modified", Value: "false"}},
		release + " (commit 0123456789ab, modified)": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := version(&debug.BuildInfo{Settings: settings}, true); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
