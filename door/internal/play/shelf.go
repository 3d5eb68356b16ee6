package play

import (
	"maps"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// dealtAsOf returns the counts of a day's deals, which start again each day.
func dealtAsOf(r *store.Record, day game.Day) store.Dealt {
	if r.Dealt.Day.Covers(day) {
		return r.Dealt
	}
	dealt := store.Dealt{Day: day, Games: map[string]int{}}
	if r.Shelf.Dealt.Day == day {
		maps.Copy(dealt.Games, r.Shelf.Dealt.Games)
	}
	return dealt
}

// dealtOn is dealtAsOf for counts that are to be changed.
func dealtOn(r *store.Record, day game.Day) map[string]int {
	if !r.Dealt.Day.Covers(day) {
		r.Dealt, r.Shelf.Dealt = dealtAsOf(r, day), r.Dealt
	}
	return r.Dealt.Games
}

// swapTry shelves the try that a new one displaces, and has the new one go on from
// the shelf if that holds its day's.
func swapTry(r *store.Record, next *store.SavedGame) {
	if shelved := r.Shelf.Try; shelved.Day == next.Day {
		next.Actions, next.Clock = game.Actions(shelved.Actions), shelved.Clock
		r.Shelf.Try = store.ShelvedTry{}
	}
	if old := r.Saved[next.Board.Mode]; old.Actions.Len() > 0 {
		r.Shelf.Try = store.ShelvedTry{Day: old.Day, Actions: []byte(old.Actions), Clock: old.Clock}
	}
}
