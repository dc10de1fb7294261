package cli

import (
	"os/exec"
	"strings"
	"testing"

	"satgrid/internal/testkit"
)

func TestTheManualSaysWhatHelpSays(t *testing.T) {
	testkit.Need(t, "groff")
	var warnings strings.Builder
	groff := exec.Command("groff", "-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=1000n")
	groff.Stdin, groff.Stderr = strings.NewReader(Manual()), &warnings
	output, err := groff.Output()
	if err != nil || warnings.Len() > 0 {
		t.Fatalf("groff: %v\n%s", err, &warnings)
	}
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	page, app := words(string(output)), new(session).app()
	wanted := []string{app.Usage, app.Description}
	for _, command := range app.VisibleCommands() {
		wanted = append(wanted, command.Name+" "+command.ArgsUsage, command.Description)
		for _, flag := range command.Flags {
			wanted = append(wanted, flag.String())
		}
	}
	for _, want := range wanted {
		if !strings.Contains(page, words(want)) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(page, batchWorker) || strings.Contains(page, cubeWorker) {
		t.Error("the page names a hidden command")
	}
}
