// Package fifthgame tests that a new game is one value in game.Modes. It has a
// package, and so a process, to itself because it changes that list.
package fifthgame
