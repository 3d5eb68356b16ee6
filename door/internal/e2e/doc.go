// Package e2e has only tests. They start the game as a sysop does, call it as a
// caller does, and read an emulated screen.
package e2e
