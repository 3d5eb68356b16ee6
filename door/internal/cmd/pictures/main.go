// Pictures draws the documentation's pictures from the game's real output: it
// opens a door with a fixed clock and chosen deals, calls it over loopback and
// reads the screen from a terminal emulator. Every run gives the same files.
//
// From the top of the repository:
//
//	go run ./door/internal/cmd/pictures                              # docs/images
//	go run ./door/internal/cmd/pictures -gallery DIR                 # every screen, in every theme
//	go run ./door/internal/cmd/pictures -gallery DIR 80x24 132x43    # the same in each window
package main

import (
	"flag"
	"fmt"
	"os"

	"soldoor/door/internal/view"
)

func main() {
	out := flag.String("out", "docs/images", "write the README's pictures to `DIR`")
	gallery := flag.String("gallery", "",
		"instead, write every screen in every theme to `DIR`, at the window sizes that follow (default 80x24)")
	themes := flag.Int("themes", len(view.Themes), "draw the gallery in only the first `N` themes")
	flag.Parse()
	var err error
	switch {
	case *gallery != "":
		err = runGallery(*gallery, *themes, flag.Args())
	case flag.NArg() == 0:
		err = run(*out, readmePictures)
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func runGallery(dir string, themes int, sizes []string) error {
	if len(sizes) == 0 {
		sizes = []string{"80x24"}
	}
	for _, size := range sizes {
		var cols, rows int
		if _, err := fmt.Sscanf(size+"\n", "%dx%d\n", &cols, &rows); err != nil || cols < 1 || rows < 1 {
			return fmt.Errorf("%q is not a window size such as 80x24", size)
		}
		if err := run(dir, func(s *stage, a *album) { everyScreen(s, a, cols, rows, themes) }); err != nil {
			return fmt.Errorf("at %s: %w", size, err)
		}
	}
	return nil
}

// run plays a script on a new stage, and returns the failure that ended it, if any.
func run(dir string, play func(*stage, *album)) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	g, err := newGlyphs()
	must(err)
	s, err := openStage()
	must(err)
	defer s.close()
	play(s, &album{dir: dir, glyphs: g})
	return nil
}
