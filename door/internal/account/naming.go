package account

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errNameTaken engine.Refusal = "Another player has that name."
	errNameGiven engine.Refusal = "Your name has been set meanwhile."
)

// A NameChoice is what a player may do about the name that others see.
type NameChoice struct {
	Open    bool // they may choose it
	Due     bool // they have yet to be asked
	Shown   string
	Neutral string
	// Offer is the host's name for them, to agree to. It is "" if that may be a password.
	Offer string
}

// NameChoice reads a player's choice afresh, since they may have answered on another node.
func (s *Service) NameChoice(id game.PlayerID, caller line.Caller) (NameChoice, error) {
	if id == 0 || caller.Privacy == line.Public {
		return NameChoice{}, nil
	}
	who, err := s.store.Players.ByID(id)
	if errors.Is(err, store.ErrNotFound) {
		return NameChoice{}, nil
	} else if err != nil {
		return NameChoice{}, err
	}
	choice := NameChoice{Due: isUnasked(who, caller), Shown: who.Name, Neutral: game.NeutralName(id)}
	choice.Open = choice.Due || who.Name == choice.Neutral
	if caller.Privacy == line.MayBePrivate {
		choice.Offer = clean.Name(caller.Name)
	}
	return choice, nil
}

// isUnasked leaves out a player of an earlier release whom the sysop had renamed.
func isUnasked(who Profile, caller line.Caller) bool {
	return who.Naming == store.NameUnasked || who.Naming == store.NameShown && SameName(who.Name, caller.Name)
}

// ChooseName takes a player's answer, and returns the name that is shown from now on. An empty answer
// is the neutral name. The host's own name for them need only have no banned word; any other must
// do for a handle.
func (s *Service) ChooseName(id game.PlayerID, caller line.Caller, answer string, rules Rules) (string, error) {
	s.newHandles.Lock()
	defer s.newHandles.Unlock()
	choice, err := s.NameChoice(id, caller)
	if err != nil {
		return "", err
	}
	if !choice.Open {
		return "", errNameGiven
	}
	name := CleanHandle(answer)
	switch {
	case name == "" || SameName(name, choice.Neutral):
		name = choice.Neutral
	case SameName(name, caller.Name):
		err = checkNotBanned(name, rules.BannedWords)
	default:
		err = s.checkChosenName(id, name, rules)
	}
	if err != nil {
		return "", err
	}
	return name, s.store.Players.SetName(id, name, store.NameAnswered)
}

func (s *Service) checkChosenName(id game.PlayerID, name string, rules Rules) error {
	if err := CheckNewName(name, rules); err != nil {
		return err
	}
	if looksNeutral(name) {
		return errReserved
	}
	players, err := s.store.Players.All()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(players, func(other Profile) bool { return other.ID != id && SameName(other.Name, name) }) {
		return errNameTaken
	}
	return s.CheckNoLookAlike(name, id)
}

// looksNeutral reports whether a name could be given to a later player.
func looksNeutral(name string) bool {
	word, number, _ := strings.Cut(name, " ")
	_, err := strconv.Atoi(number)
	return err == nil && LookAlike(word, game.NeutralWord)
}

// showIfPublic spares a player the question once their host has given an alias.
func (s *Service) showIfPublic(who Profile, caller line.Caller) (Profile, error) {
	if caller.Privacy != line.Public || !isUnasked(who, caller) {
		return who, nil
	}
	if who.Naming == store.NameUnasked {
		who.Name = clean.Name(caller.Name)
	}
	who.Naming = store.NamePublic
	return who, s.store.Players.SetName(who.ID, who.Name, who.Naming)
}

// MergedName returns the name of the record that a merge leaves. That is the one merged into,
// unless it is neutral for want of an answer that the other has.
func MergedName(from, into Profile) string {
	settled := from.Naming == store.NamePublic || from.Naming == store.NameAnswered
	switch {
	case into.Naming != store.NameUnasked || !settled:
		return into.Name
	case from.Name == game.NeutralName(from.ID):
		return into.Name
	}
	return from.Name
}
