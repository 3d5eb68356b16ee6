package door_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strings"

	"soldoor/door"
)

// Serve a listener of the program's own. One from tls.Listen would give telnet over TLS.
func ExampleServer_ServeListener() {
	check := func(err error) {
		if err != nil {
			log.Panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "soldoor")
	check(err)
	defer os.RemoveAll(dir)
	d, err := door.Open(door.Options{DataDir: dir})
	check(err)
	defer d.Close()

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		conn, err := net.Dial("tcp", listener.Addr().String())
		check(err)
		defer conn.Close()
		printGreeting(conn)
	}()
	check(d.NewServer().ServeListener(ctx, listener, door.Telnet))
	// Output: CLASSIC SOLITAIRE
}

// Serve one connection, which need not be a socket.
func ExampleServer_ServeConn() {
	check := func(err error) {
		if err != nil {
			log.Panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "soldoor")
	check(err)
	defer os.RemoveAll(dir)
	d, err := door.Open(door.Options{DataDir: dir})
	check(err)
	defer d.Close()

	caller, conn := net.Pipe()
	go func() {
		defer caller.Close()
		printGreeting(caller)
	}()
	check(d.NewServer().ServeConn(context.Background(), conn, door.Telnet))
	// Output: CLASSIC SOLITAIRE
}

// printGreeting is a caller who leaves on seeing the game's name.
func printGreeting(screen io.Reader) {
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		if strings.HasSuffix(lines.Text(), "SOLITAIRE") {
			fmt.Println(lines.Text())
			return
		}
	}
}
