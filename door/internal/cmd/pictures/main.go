// Pictures draws the documentation's pictures from the game's real output: it
// opens a door with a fixed clock and chosen deals, calls it over loopback and
// reads the screen from a terminal emulator. Every run gives the same files.
//
// From the top of the repository:
//
//	go run ./door/internal/cmd/pictures                # docs/images
//	go run ./door/internal/cmd/pictures -gallery DIR   # every screen, in every theme
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	out := flag.String("out", "docs/images", "write the README's pictures to `DIR`")
	gallery := flag.String("gallery", "", "instead, write every screen in every theme to `DIR`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	script, dir := readmePictures, *out
	if *gallery != "" {
		script, dir = everyScreen, *gallery
	}
	if err := run(script, dir); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(script func(*stage, *album) error, dir string) error {
	a, err := newAlbum(dir)
	if err != nil {
		return err
	}
	s, err := openStage()
	if err != nil {
		return err
	}
	defer s.close()
	return script(s, a)
}
