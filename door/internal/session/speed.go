package session

import "time"

// askCursor is answered only when the terminal has drawn all that came before.
const askCursor = "\x1b[6n"

// Bytes a second. A caller on a slow line watches each frame being painted, and
// a fast one has room for cards to glide.
const (
	slowLine    = 2500
	fastLine    = 20_000
	slowestLine = 120
	// measurable is the least that a frame must have for its time to say much.
	measurable = 400
)

// A gauge learns a line's speed from how long the terminal takes to answer a
// question at the end of a frame.
type gauge struct {
	rate      int // 0 until it is known
	roundTrip time.Duration
	askedAt   time.Time // zero while no answer is awaited
	bytes     int       // of the frame that asked
	owesFrame bool      // one has been held back meanwhile
	urgent    bool      // the next frame asks or tells what must be read before the next key
}

func (g *gauge) slow() bool { return g.rate > 0 && g.rate < slowLine }

func (g *gauge) fast() bool { return g.rate >= fastLine }

// paintTime is how long a whole table takes to arrive, if that is worth counting.
func (g *gauge) paintTime() time.Duration {
	const tableBytes = 1600
	if !g.slow() {
		return 0
	}
	return tableBytes * time.Second / time.Duration(g.rate)
}

// holdsBack reports whether a frame must wait for the last to arrive, so that on a
// slow line the keys that come meanwhile share one.
func (g *gauge) holdsBack() bool {
	if due(g.answerBy(), time.Now()) {
		g.askedAt = time.Time{}
	}
	g.owesFrame, g.urgent = g.slow() && !g.askedAt.IsZero() && !g.urgent, false
	return g.owesFrame
}

// noteRoundTrip keeps the least, since a delayed one would make a slow line seem fast.
func (g *gauge) noteRoundTrip(d time.Duration) {
	if g.roundTrip == 0 || d < g.roundTrip {
		g.roundTrip = max(d, 1)
	}
}

// ask ends a frame with the question, if the answer is of any use.
func (g *gauge) ask(frame []byte, animated bool) []byte {
	wanted := animated || g.slow() || !g.fast() && len(frame) >= measurable
	if !wanted || len(frame) == 0 || !g.askedAt.IsZero() {
		return frame
	}
	g.askedAt, g.bytes = time.Now(), len(frame)
	return append(frame, askCursor...)
}

// answerBy is when to stop waiting for the answer, or zero if none is awaited.
func (g *gauge) answerBy() time.Time {
	if g.askedAt.IsZero() {
		return time.Time{}
	}
	return g.askedAt.Add(2*time.Second + time.Duration(g.bytes)*time.Second/slowestLine)
}

func (g *gauge) answered() {
	if !g.askedAt.IsZero() && g.bytes >= measurable {
		g.rate = int(float64(g.bytes) / max(time.Since(g.askedAt)-g.roundTrip, time.Millisecond).Seconds())
	}
	g.askedAt = time.Time{}
}
