// Package ansi draws on a caller's terminal and reads its keys, from BBS
// terminals such as SyncTERM to PuTTY and xterm.
//
// Draw each frame whole on a [Canvas]; a [Renderer] turns it into the bytes
// that change what the terminal already shows. A [Decoder] turns the bytes that
// come back into keys and clicks, and a [Probe] finds out which [Charset] the
// terminal has and how large it is.
//
// The package does no I/O and reads no clock. Its zero values are ready for
// use, by one goroutine at a time.
package ansi
