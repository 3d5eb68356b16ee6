package door_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"

	"soldoor/door"
)

// Set up an installation, answer telnet on a free port, and stop.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "soldoor")
	check(err)
	defer os.RemoveAll(dir)
	check(door.Init(io.Discard, dir))

	d, err := door.Open(door.Options{ConfigFile: filepath.Join(dir, "sysop.toml")})
	check(err)
	defer d.Close()
	server, err := d.Listen("127.0.0.1:0")
	check(err)
	fmt.Println("Answering on", server.Addr("telnet").(*net.TCPAddr).IP)

	// Serve returns when its context ends; a real one would wait for a signal.
	ctx, stop := context.WithCancel(context.Background())
	stop()
	server.Serve(ctx)

	check(d.ListPlayers(os.Stdout))
	// Output:
	// Answering on 127.0.0.1
	// No players yet.
}
