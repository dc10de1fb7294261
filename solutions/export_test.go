package solutions

// ShareEvery lets tests share small counts among cores.
var ShareEvery = &shareEvery
