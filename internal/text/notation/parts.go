package notation

// These name what a record may have beside its puzzle, when an output leaves it out.
const (
	Title          = "title"
	Author         = "author"
	Prose          = "written rules"
	Fog            = "fog"
	StatedSolution = "stated solution"
)
