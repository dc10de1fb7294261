package links

import (
	"slices"
	"testing"
)

func fpuzzlesWith(keys string) string { return `{"size":2,"grid":[[{},{}],[{},{}]],` + keys + `}` }

func makerWith(constraints string) string {
	return `{"formatVersion":"1.5.0","puzzle":{"size":2,"author":"A","cells":[{},{},{},{}],"constraints":[` + constraints + `]}}`
}

var foggy = []struct {
	document, fog string
	skipped       []string
}{
	{document: fpuzzlesWith(`"author":"A","foglight":[],"negative":["xv"]`)},
	{document: fpuzzlesWith(`"author":"A","fogofwar":["R1C1"]`), fog: `{"fogofwar":["R1C1"]}`},
	{
		document: fpuzzlesWith(`"metadata":{"author":"A"},"negative":["xv","foglight"],"triggereffect":[{"any":1}]`),
		fog:      `{"triggereffect":[{"any":1}],"negative":["foglight"]}`,
	},
	{
		document: fpuzzlesWith(`"cage":[{"value":"author: A"},{"cells":["R1C1"],"value":"FOW"},{"cells":["R2C2"]}]`),
		fog:      `{"cage":[{"cells":["R1C1"],"value":"FOW"}]}`,
		skipped:  []string{skippedDrawings},
	},
	{document: makerWith(`{"type":4000,"cells":[1,2]}`), fog: `{"foglight":["R1C2","R2C1"]}`},
	{document: makerWith(`{"type":4000,"solverIgnored":true}`), fog: `{"negative":["foglight"]}`},
	{document: makerWith(`{"type":4000,"disabled":true}`)},
	{document: makerWith(`{"type":4000,"cells":[4]}`), skipped: []string{skippedFog}},
	{
		document: makerWith(`{"type":4000,"cells":[0]},{"type":4001}`),
		fog:      `{"foglight":["R1C1"]}`,
		skipped:  []string{skippedTriggers},
	},
}

func TestAuthorAndFogAreWrittenAgain(t *testing.T) {
	for _, test := range foggy {
		im, err := Import(test.document)
		if err != nil || im.Author != "A" || im.Fog != test.fog || !slices.Equal(im.Skipped, test.skipped) {
			t.Fatalf("%s: got %+v, %v", test.document, im, err)
		}
		link, err := Export(im)
		if err != nil {
			t.Fatal(err)
		}
		back, err := Import(link)
		if err != nil || back.Author != "A" || back.Fog != test.fog || !slices.Equal(back.Rules, im.Rules) {
			t.Errorf("%s reads back as %+v, %v", test.document, back, err)
		}
	}
}

// FuzzFog checks that no fog can change the puzzle that it is written with.
func FuzzFog(f *testing.F) {
	f.Add(`{"antiking":true,"negative":["xv","foglight"],"cage":[{"value":"antiknight: true"}]}`)
	for _, test := range foggy {
		f.Add(test.fog)
	}
	f.Fuzz(func(t *testing.T, object string) {
		im, _ := Import(fpuzzlesWith(`"title":"T"`))
		im.Fog = object
		link, err := Export(im)
		if err != nil {
			return
		}
		if back, err := Import(link); err != nil || back.Rules != nil || back.Title != "T" {
			t.Errorf("got %+v, %v", back, err)
		}
	})
}
