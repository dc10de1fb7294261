package cli

import (
	"fmt"
	"runtime/debug"
)

const release = "0.1.0"

// version adds the commit, which Go records when it builds in a clone.
func version(build *debug.BuildInfo, known bool) string {
	if !known {
		return release
	}
	settings := map[string]string{}
	for _, s := range build.Settings {
		settings[s.Key] = s.Value
	}
	commit := settings["vcs.revision"]
	switch {
	case commit == "":
		return release
	case settings["vcs.modified"] == "true":
		return fmt.Sprintf("%s (commit %.12s, modified)", release, commit)
	default:
		return fmt.Sprintf("%s (commit %.12s)", release, commit)
	}
}
