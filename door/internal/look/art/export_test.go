package art

import "soldoor/ansi"

// Read gives the tests a file's picture.
func Read(data []byte) (*ansi.Canvas, error) {
	d, err := readDrawing(data)
	return d.picture, err
}
