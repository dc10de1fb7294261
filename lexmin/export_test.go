package lexmin

// ShortDive lets tests send every dead end to the galloping search.
var ShortDive = &shortDive
