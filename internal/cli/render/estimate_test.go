package render

import (
	"encoding/json"
	"math/big"
	"testing"

	"satgrid/internal/cli/job"
	"satgrid/solutions"
)

func TestEstimates(t *testing.T) {
	huge := new(big.Int).Exp(big.NewInt(10), big.NewInt(400), nil)
	for _, c := range []struct {
		estimation solutions.Estimation
		text, json string
	}{
		{
			estimation: solutions.Estimation{Count: big.NewInt(987654), Low: big.NewInt(9000), High: huge},
			text:       "987654 (95% range: 9000 to 1.00e+400)",
			json:       `{"estimate":987654,"low":9000,"high":1.00e+400,"exact":false}`,
		},
		{
			estimation: solutions.Estimation{Count: big.NewInt(1234567), Low: big.NewInt(30864)},
			text:       "1.23e+06 (a rough guess: at least 30864, with no upper bound)",
			json:       `{"estimate":1.23e+06,"low":30864,"high":null,"exact":false}`,
		},
		{
			estimation: solutions.Estimation{Low: big.NewInt(1001)},
			text:       "1001+ (no estimate)",
			json:       `{"estimate":null,"low":1001,"high":null,"exact":false}`,
		},
	} {
		a := &job.Answer{Status: job.Multiple, Estimation: &c.estimation}
		if got := estimateText(a); got != c.text {
			t.Errorf("got %s, want %s", got, c.text)
		}
		if got, err := json.Marshal(newJSONEstimate(a)); err != nil || string(got) != c.json {
			t.Errorf("got %s, %v; want %s", got, err, c.json)
		}
	}
}
