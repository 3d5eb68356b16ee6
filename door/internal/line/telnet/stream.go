package telnet

import (
	"bytes"
	"io"

	"soldoor/door/internal/line"
)

// A decoder reads the data of a telnet stream, in the buffer that it is given.
type decoder struct {
	parser   parser
	overhead line.Overhead
	failed   error
}

// readOnce reads from src once, and so may find no data.
func (d *decoder) readOnce(src io.Reader, p []byte, to listener) (int, error) {
	if d.failed != nil {
		return 0, d.failed
	}
	got, readErr := src.Read(p)
	n, err := d.parser.strip(p[:got], to)
	if err == nil {
		err = d.overhead.Spend(got - n)
	}
	if d.failed = err; err != nil {
		return n, err
	}
	return n, readErr
}

// writeData writes p with every IAC doubled.
func writeData(dst io.Writer, p []byte) (int, error) {
	if bytes.IndexByte(p, iac) < 0 {
		return dst.Write(p)
	}
	if _, err := dst.Write(bytes.ReplaceAll(p, []byte{iac}, []byte{iac, iac})); err != nil {
		return 0, err
	}
	return len(p), nil
}

// DropCommands returns l with telnet commands taken out of its input. It
// answers none, since the options belong to the BBS that lent the line.
func DropCommands(l line.Line) line.Line { return &dropper{Line: l} }

type dropper struct {
	line.Line
	decoder decoder
}

func (d *dropper) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil && len(p) > 0 {
		n, err = d.decoder.readOnce(d.Line, p, deaf{})
	}
	return n, err
}

type deaf struct{}

func (deaf) command(byte)                {}
func (deaf) option(_, _ byte)            {}
func (deaf) subnegotiation(byte, []byte) {}

// EscapeOutput returns l with every FF in its output doubled.
func EscapeOutput(l line.Line) line.Line { return escaper{l} }

type escaper struct{ line.Line }

func (e escaper) Write(p []byte) (int, error) { return writeData(e.Line, p) }
