package event

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// settleRaces decides those that both have finished, or that have waited too long.
func (s *Service) settleRaces() error {
	now := s.clock.Now()
	pastWeek := store.Span{From: now.AddDate(0, 0, -7), To: now}
	races, err := s.store.Races.ToSettle(now.Add(-answerTime), now.Add(answerTime))
	for _, id := range races {
		err = errors.Join(err, s.store.Races.Settle(id, pastWeek, s.decide))
		s.changed()
	}
	return err
}

// decide gives a race its last state and returns its news, or leaves it open.
func (s *Service) decide(race *store.RaceWithEntries, ratedThisWeek int) []game.News {
	r := seenBy(race.Player.ID, *race)
	unplayed := r.Mine.ID == 0 || r.Their.ID == 0
	// One that seems to be made in the future would otherwise stay open until then.
	expired := s.clock.Now().Sub(race.Made).Abs() > answerTime
	if r.Mine.UnderWay || r.Their.UnderWay || unplayed && !expired {
		return nil
	}
	race.TimedOut = unplayed
	switch {
	case race.Challenge && r.Their.ID == 0:
		race.State = store.RaceLapsed
		return []game.News{
			s.tellMaker(race.Race, game.Mention(race.Rival.ID)+" did not answer your challenge."),
			s.tellRival(race.Race, "A challenge from "+game.Mention(race.Player.ID)+" has lapsed."),
		}
	case !race.Challenge && r.Mine.ID == 0:
		race.State = store.RaceLapsed
		return nil
	}
	r.State = r.verdict()
	race.State = r.State
	if race.Rival.ID == 0 {
		return nil
	}
	if !race.Challenge && ratedThisWeek < RatedPerWeek {
		rate(&race.Race)
	}
	news := []game.News{s.tellRival(race.Race, r.fromTheOtherSide().inWords())}
	if race.Challenge {
		news = append(news, s.tellMaker(race.Race, r.inWords()))
	}
	return news
}

// verdict is for the player who made the race. To have no result is to walk out. A
// recording is raced as it stands, even if its player walked out of their own race.
func (r Race) verdict() RaceState {
	mine, theirs := r.Mine.Showing, r.Their.Showing
	mine.WalkedOut = mine.WalkedOut || r.Mine.Result == 0
	theirs.WalkedOut = r.Challenge && (theirs.WalkedOut || r.Their.Result == 0)
	switch compareShowings(mine, theirs) {
	case 1:
		return RaceWon
	case -1:
		return RaceLost
	}
	return RaceTied
}

// compareShowings is 1 if a wins a race and -1 if b does: walking out loses, and
// then more cards up wins, and then less time.
func compareShowings(a, b game.Showing) int {
	const tenth = time.Second / 10
	switch {
	case a.WalkedOut && !b.WalkedOut:
		return -1
	case b.WalkedOut && !a.WalkedOut:
		return 1
	}
	return cmp.Or(
		cmp.Compare(a.CardsUp, b.CardsUp),
		cmp.Compare(b.Took.Truncate(tenth), a.Took.Truncate(tenth)),
	)
}

// inWords tells the player how a decided race has gone.
func (r Race) inWords() string {
	how := "tied a race with"
	switch r.State {
	case RaceWon:
		how = "won a race against"
	case RaceLost:
		how = "lost a race to"
	}
	return fmt.Sprintf("You %s %s, %s.", how, game.Mention(r.Rival.ID), CardsInWords(r.Mine.CardsUp, r.Their.CardsUp))
}

// CardsInWords returns the score of a race.
func CardsInWords(mine, theirs int) string {
	return fmt.Sprint(game.Plural(mine, "card", "cards"), " to ", theirs)
}

// tellRival returns news that takes the place of any invitation to the race.
func (s *Service) tellRival(r store.Race, text string) game.News {
	news := game.News{Time: s.clock.Now(), Kind: "race", Text: text, For: r.Rival.ID}
	if r.Challenge {
		news.Topic = rivalsTopic(r)
	}
	return news
}

// tellMaker returns news for the player who made a challenge.
func (s *Service) tellMaker(r store.Race, text string) game.News {
	return game.News{Time: s.clock.Now(), Kind: "race", Topic: makersTopic(r), Text: text, For: r.Player.ID}
}

func rivalsTopic(r store.Race) string {
	return fmt.Sprint("challenge ", r.Player.ID, " ", r.Rival.ID, " ", r.Made.UnixMilli())
}

func makersTopic(r store.Race) string { return rivalsTopic(r) + " end" }
