package main

import (
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"satgrid/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the expected files in scripts")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"satgrid": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Condition:     has,
		Setup: func(env *testscript.Env) error {
			env.Setenv("FIXTURES", testkit.Fixture())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":       exits,
			"check-proof": checkProof,
			"well-formed": wellFormed,
		},
	})
}

// exits CODE PROGRAM ARGS... is exec for an exact exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// checkProof STEM checks STEM.drat against STEM.cnf.
func checkProof(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(testkit.CheckProof(ts.ReadFile(args[0]+".cnf"), ts.ReadFile(args[0]+".drat")))
}

// wellFormed FILE wants one XML document.
func wellFormed(ts *testscript.TestScript, _ bool, args []string) {
	decoder := xml.NewDecoder(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(decoder.Decode(new(struct{})))
	if err := decoder.Decode(new(struct{})); err != io.EOF {
		ts.Fatalf("after the document: %v", err)
	}
}

// has is the condition [has:PROGRAM]. It is [exec:PROGRAM], but fails in CI.
func has(condition string) (bool, error) {
	program, ok := strings.CutPrefix(condition, "has:")
	if !ok {
		return false, errors.New("unknown condition")
	}
	_, err := exec.LookPath(program)
	if os.Getenv("CI") == "true" {
		return err == nil, err
	}
	return err == nil, nil
}
