package game

import (
	"slices"
	"testing"
)

// Databases and bulletins are named by these, so none may change.
func TestBoardsAreFoundByTheirStoredNames(t *testing.T) {
	for id, want := range map[string]Board{
		"classic": {Classic, 3}, "standard1": {Standard, 1}, "standard3": {Standard, 3},
		"vegas1": {Vegas, 1}, "vegas3": {Vegas, 3}, "daily": {Daily, 1},
	} {
		if got, err := BoardByID(id); err != nil || got != want {
			t.Errorf("%s gave %v, %v", id, got, err)
		}
	}
	for id, want := range map[string]*Mode{"classic": Classic, "standard": Standard, "vegas": Vegas, "daily": Daily} {
		if got, err := ModeByID(id); err != nil || got != want {
			t.Errorf("%s gave %v, %v", id, got, err)
		}
	}
}

func TestUnknownModesAndBoardsAreErrors(t *testing.T) {
	for _, id := range []string{"", "spider", "Classic", "vegas3"} {
		if _, err := ModeByID(id); err == nil {
			t.Errorf("%q is a mode", id)
		}
	}
	for _, id := range []string{"", "spider1", "vegas", "vegas2", "vegas31", "classic3", "daily1"} {
		if _, err := BoardByID(id); err == nil {
			t.Errorf("%q is a board", id)
		}
	}
}

func TestNoTwoModesShareANameOrKey(t *testing.T) {
	for i, m := range Modes {
		if slices.ContainsFunc(
			Modes[:i],
			func(other *Mode) bool { return other.ID == m.ID || other.Name == m.Name || other.Key == m.Key },
		) {
			t.Errorf("%s clashes with an earlier mode", m.Name)
		}
	}
}
