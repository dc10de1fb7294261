package encode

import "testing"

// TreatAllSumsAsLong has every sum but a cage added in two digits.
func TreatAllSumsAsLong(t *testing.T) {
	before := oneDigitRange
	oneDigitRange = 0
	t.Cleanup(func() { oneDigitRange = before })
}
