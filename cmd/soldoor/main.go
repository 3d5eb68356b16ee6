// Soldoor is Klondike solitaire as a BBS door, a web, telnet and SSH server, and a
// terminal game. Run "soldoor help" for its commands.
package main

import (
	"os"

	"soldoor/door"
	"soldoor/door/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr, door.Options{})) }
