package line

import "bytes"

// ReadAhead returns a line that goes on reading l while nobody reads it, so that l meets a
// hang-up at once. Keys that come meanwhile are kept, up to a few hundred.
func ReadAhead(l Line) Line {
	a := &ahead{Line: l, chunks: make(chan []byte, 256)}
	go a.fill()
	return a
}

type ahead struct {
	Line
	chunks chan []byte
	ended  error // set before chunks is closed
	unread []byte
}

func (a *ahead) fill() {
	defer close(a.chunks)
	buffer := make([]byte, 256)
	for a.ended == nil {
		var n int
		if n, a.ended = a.Line.Read(buffer); n > 0 {
			a.chunks <- bytes.Clone(buffer[:n])
		}
	}
}

func (a *ahead) Read(p []byte) (int, error) {
	if len(a.unread) == 0 {
		var open bool
		a.unread, open = <-a.chunks
		if !open {
			return 0, a.ended
		}
	}
	n := copy(p, a.unread)
	a.unread = a.unread[n:]
	return n, nil
}
