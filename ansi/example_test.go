package ansi_test

import (
	"fmt"

	"soldoor/ansi"
)

func Example() {
	var renderer ansi.Renderer
	renderer.Configure(ansi.Profile{Charset: ansi.CP437, Cols: 80, Rows: 24})

	var canvas ansi.Canvas
	for _, card := range []string{"9♣", "8♣"} {
		canvas.Clear(ansi.Width, ansi.Height, ansi.Green)
		canvas.Text(4, 2, card, ansi.Style{FG: ansi.Black, BG: ansi.White})
		fmt.Printf("%q\n", renderer.Update(nil, &canvas))
	}
	// Output:
	// "\x1b[?25l\x1b[0;42m\x1b[2J\x1b[H\x1b[3;5H\x1b[30;47m9\x05"
	// "\x1b[3;5H8"
}

func ExampleDecoder() {
	var decoder ansi.Decoder
	events := decoder.Feed(nil, []byte("5\x1b["))
	events = decoder.Feed(events, []byte("C\x1b"))
	if decoder.Pending() { // and nothing more came for a moment
		events = decoder.Flush(events)
	}
	fmt.Println(string(events[0].Rune), events[1].Key == ansi.KeyRight, events[2].Key == ansi.KeyEscape)
	// Output: 5 true true
}

func ExampleProbe() {
	var probe ansi.Probe
	fmt.Printf("%q\n", probe.Start())
	send, _ := probe.Reply(2, 1) // the club took one cell
	fmt.Printf("%q\n", send)
	_, done := probe.Reply(132, 43)
	found := probe.Result()
	fmt.Println(done, found.Charset == ansi.UTF8, found.Cols, found.Rows)
	// Output:
	// "\x1b[H♣\x1b[6n\x1b[H\x1b[K"
	// "\x1b[999;999H\x1b[6n\x1b[2J\x1b[H"
	// true true 132 43
}
