package format

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"satgrid/internal/testkit"
)

func TestGoroutinesChangeNoRecord(t *testing.T) {
	inputs := map[string][]byte{}
	for _, folder := range []string{"formats", "reading", "strangers", "bad"} {
		paths, _ := filepath.Glob(testkit.Fixture(folder, "*"))
		for _, path := range paths {
			inputs[path], _ = os.ReadFile(path)
		}
	}
	for id := range 10 * chunkBlocks {
		inputs["table"] = fmt.Appendf(inputs["table"], "%d,%s,medium\n", id, nine)
		inputs["mixed"] = fmt.Appendf(inputs["mixed"], "%s\n{\"grid\":%s}\n%s\n\n", nine, listOf(four), nine[id%2:])
	}
	for name, input := range inputs {
		alone := readAll(t, bytes.NewReader(input), Options{})
		shared := readAll(t, bytes.NewReader(input), Options{Cores: 3})
		if len(alone) == 0 || !reflect.DeepEqual(shared, alone) {
			t.Errorf("%s: %d records on three cores differ from the %d on one", name, len(shared), len(alone))
		}
	}
}
