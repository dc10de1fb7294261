package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/testkit"
)

func TestTheArchiveForThisSystem(t *testing.T) {
	testkit.Need(t, "tar")
	t.Chdir(filepath.Join("..", ".."))
	var commit []byte
	if _, err := os.Stat(".git/HEAD"); err == nil { // only a clone's builds know their commit
		commit, _ = exec.Command("git", "rev-parse", "--short=12", "HEAD").Output()
	}
	out, folder := t.TempDir(), "satgrid-"+runtime.GOOS+"-"+runtime.GOARCH
	if err := release(out, []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	sums, _ := os.ReadFile(filepath.Join(out, "SHA256SUMS"))
	sum, name, _ := strings.Cut(strings.TrimSpace(string(sums)), "  ")
	t.Chdir(out)
	if archive, err := os.ReadFile(name); err != nil || sum != fmt.Sprintf("%x", sha256.Sum256(archive)) {
		t.Fatalf("the checksums %q do not fit: %v", sums, err)
	}
	if output, err := exec.Command("tar", "-xf", name).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}

	t.Chdir(folder)
	solve := exec.Command("./satgrid", "unique", "fixtures/examples/sudoku.txt")
	if output, err := solve.CombinedOutput(); string(output) != "unique\n" {
		t.Fatalf("got %q, %v", output, err)
	}
	if version, err := exec.Command(solve.Path, "--version").Output(); err != nil || !bytes.Contains(version, bytes.TrimSpace(commit)) {
		t.Errorf("the version %q lacks the commit %s: %v", version, commit, err)
	}
	build, err := buildinfo.ReadFile(solve.Path)
	if err != nil || len(build.Deps) == 0 {
		t.Fatal("no linked modules: ", err)
	}
	wanted := []string{"LICENSE", "README.md", "satgrid.1", "docs/commands.md", "licences/go/LICENSE"}
	for _, linked := range build.Deps {
		wanted = append(wanted, "licences/"+linked.Path+"/*")
	}
	for _, pattern := range wanted {
		if found, _ := filepath.Glob(pattern); found == nil {
			t.Errorf("%s is missing", pattern)
		}
	}
	if _, err := os.Stat("licences/pgregory.net"); err == nil {
		t.Error("a module that only tests use is credited")
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, content, err := target{"windows", "arm64"}.pack([]file{{name: "docs/a.md", content: []byte("text")}})
	if err != nil || name != "satgrid-windows-arm64.zip" {
		t.Fatalf("got %s, %v", name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := fs.ReadFile(archive, "satgrid-windows-arm64/docs/a.md"); string(text) != "text" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestLicencesFollowWhatIsLinked(t *testing.T) {
	for _, test := range []struct {
		module, dir string
		main        bool
		files, want []string
	}{
		{module: "m", dir: "a", files: []string{"LICENSE.md", "a/NOTICE", "a/license.go", "b/LICENSE"}, want: []string{"m/LICENSE.md", "m/a/NOTICE"}},
		{module: "m", dir: "a", main: true, files: []string{"LICENSE", "a/fonts/OFL.txt"}, want: []string{"m/a/fonts/OFL.txt"}},
		{module: "golang.org/x/image", dir: "font/gofont/goregular", files: []string{"LICENSE"},
			want: []string{"golang.org/x/image/LICENSE", "golang.org/x/image/font/gofont/ttfs/README"}},
		{module: "unlicensed", dir: "a", files: []string{"README"}},
	} {
		root := t.TempDir()
		for _, name := range append(test.files, test.dir+"/fonts/f.ttf") {
			os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o777)
			os.WriteFile(filepath.Join(root, name), nil, 0o666)
		}
		found, err := linkedPackage{
			ImportPath: test.module + "/" + test.dir, Dir: filepath.Join(root, test.dir), EmbedFiles: []string{"fonts/f.ttf"},
			Module: &module{Path: test.module, Dir: root, Main: test.main},
		}.licences()
		if got := slices.Sorted(maps.Keys(found)); !slices.Equal(got, test.want) || (err != nil) != (test.want == nil) {
			t.Errorf("%s with %v: got %v, %v", test.module, test.files, got, err)
		}
	}
}
