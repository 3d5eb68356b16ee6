package news

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"soldoor/ansi"
	"soldoor/door/internal/account"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Limits on what people write, in characters.
const (
	LongestRemark = 60
	LongestPost   = 200
)

const (
	errNoRemarks   engine.Refusal = "The sysop has switched remarks off."
	errNotWon      engine.Refusal = "Only a winner of the day's challenge may leave a remark."
	errPastSeason  engine.Refusal = "The wall takes no remark on a win from before the scores were reset."
	errRemarked    engine.Refusal = "You have left your remark for this day."
	errBannedWord  engine.Refusal = "That has a word that the sysop does not allow. Put it another way."
	errEmptyRemark engine.Refusal = "There is nothing in that line to show."
	errUnshowable  engine.Refusal = "The wall cannot show emoji or wide letters. Take them out."
)

// withoutStyleMarks drops what a phone adds to ♥ and its like, to ask for them plain or in colour.
var withoutStyleMarks = strings.NewReplacer("\ufe0e", "", "\ufe0f", "")

// unshowable reports whether even a UTF-8 terminal would be sent "?" for a character.
func unshowable(r rune) bool { return string(ansi.UTF8.Append(nil, r)) != string(r) }

// Post adds the sysop's words to the news, and returns their ID.
func (s *Service) Post(text string) (int64, error) {
	text, err := clean.Argument(text, LongestPost)
	if err != nil {
		return 0, err
	}
	return s.store.News.Post(s.FromSysop(text))
}

// FromSysop returns a post of words that are clean already.
func (s *Service) FromSysop(text string) game.News {
	return game.News{Time: s.clock.Now(), Kind: post, Text: "Sysop: " + text}
}

// MayRemark returns an [engine.Refusal] unless a finish of the Daily still has its remark to come.
func (s *Service) MayRemark(finish game.Result) error {
	if !s.settings.Config().Daily.Remarks {
		return errNoRemarks
	}
	if !finish.Won {
		return errNotWon
	}
	if finish.IsOfPastSeason() {
		return errPastSeason
	}
	made, err := s.store.News.HasRemark(finish.ID)
	if made {
		return errRemarked
	}
	return err
}

// CleanRemark returns a remark as it is stored and shown.
func CleanRemark(typed string) string { return clean.Words(withoutStyleMarks.Replace(typed)) }

// Remark puts a winner's line on the wall of their day, and in the news.
func (s *Service) Remark(finish game.Result, text string) error {
	if err := s.MayRemark(finish); err != nil {
		return err
	}
	text = CleanRemark(text)
	switch {
	case text == "":
		return errEmptyRemark
	case strings.ContainsFunc(text, unshowable):
		return errUnshowable
	case utf8.RuneCountInString(text) > LongestRemark:
		return engine.Refusal(fmt.Sprintf("A remark has at most %d characters.", LongestRemark))
	case account.HasBannedWord(text, s.settings.Config().Accounts.BannedWords):
		return errBannedWord
	}
	err := s.store.News.AddRemark(game.News{
		Time:   s.clock.Now(),
		Kind:   remark,
		Result: finish.ID,
		Text:   game.Mention(finish.Player) + ` says "` + text + `"`,
	})
	switch {
	case errors.Is(err, store.ErrRemarked):
		return errRemarked
	case errors.Is(err, store.ErrNotFound):
		return errNotWon
	case err == nil:
		s.changed()
	}
	return err
}
