package picture

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"sync"
)

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string

	pageTemplate = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("page").Parse(pageText))
	})
)

// A page is what the template is given.
type page struct {
	Title    string
	Style    template.CSS
	Script   template.JS
	Sections []section
}

// A section is one puzzle on a page.
type section struct {
	Title, Caption string
	Width, Height  int
	Drawing        template.HTML // SVG elements, whose text the canvas has escaped
	Steps          []pageStep
}

type pageStep struct{ Technique, Text string }

// WriteHTML writes one web page that walks through the steps of each picture. It
// needs no other file, and makes no request. A fault in a picture is an [*Error].
func WriteHTML(w io.Writer, pictures ...Picture) error {
	if len(pictures) == 0 {
		return errNoPictures
	}
	content := page{Title: "Steps", Style: template.CSS(pageStyle), Script: template.JS(pageScript)}
	for i, picture := range pictures {
		s, err := newSection(picture)
		if err != nil {
			return &Error{Index: i, Err: err}
		}
		if len(pictures) > 1 {
			s.Title = cmp.Or(s.Title, fmt.Sprint("Puzzle ", i+1))
		}
		content.Sections = append(content.Sections, s)
	}
	if len(pictures) == 1 {
		content.Title = cmp.Or(content.Sections[0].Title, content.Title)
	}

	var doc bytes.Buffer
	if err := pageTemplate().Execute(&doc, content); err != nil {
		return err
	}
	_, err := doc.WriteTo(w)
	return err
}

func newSection(picture Picture) (section, error) {
	s := section{Title: clean(picture.Title), Caption: clean(picture.Caption)}
	if picture.isNotice() {
		return s, nil
	}
	// The page has these as text of its own.
	picture.Title = ""
	picture.Caption = ""
	d, err := newDrawing(picture)
	if err != nil {
		return section{}, err
	}
	d.isPage = true
	panel := d.panel()
	s.Width, s.Height = panel.size()
	s.Drawing = template.HTML(panel.String())
	for _, step := range picture.Steps {
		s.Steps = append(s.Steps, pageStep{Technique: capitalised(step.Technique), Text: step.Text})
	}
	return s, nil
}
