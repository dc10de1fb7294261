package picture_test

import (
	"fmt"
	"log"
	"strings"

	"satgrid/format"
	"satgrid/picture"
)

func ExampleWriteSVG() {
	record, err := format.Parse("Monday\n1... .... .... ....\ncage 7 r1c2 r1c3")
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := picture.WriteSVG(&svg, picture.Picture{Record: record, Caption: "A small killer."}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(svg.String(), ">Monday<"), strings.Contains(svg.String(), `<g class="cage">`))
	// Output: true true
}

func ExampleWritePDF() {
	record, err := format.Parse("Monday\n1... .... .... ....\nsandwich 5 r1c1-r1c4")
	if err != nil {
		log.Fatal(err)
	}
	var pdf strings.Builder
	opts := picture.BookletOptions{PerPage: 2, Paper: picture.Letter}
	if err := picture.WritePDF(&pdf, opts, picture.Picture{Record: record}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(pdf.String()[:5])
	// Output: %PDF-
}
