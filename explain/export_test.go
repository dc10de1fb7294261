package explain

var MostListed = &mostListed
