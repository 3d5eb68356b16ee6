package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

// A tournamentScreen shows one of those that are open or have lately closed.
type tournamentScreen struct {
	visit    *visit
	all      []event.Tournament
	selected int
	inLeague bool
}

// toTournament shows the named one, or else the league's or the first that has begun.
func toTournament(v *visit, name string) step {
	v.inPlay = nil
	return step{say: "Shuffling...", work: func(ctx context.Context) step {
		behind := errors.Join(v.Events.CatchUp(), v.Events.OpenWeek(ctx))
		all, err := v.Events.Tournaments()
		if len(all) == 0 {
			return toMenu(v).saying("There is no tournament just now.").with(errors.Join(err, behind))
		}
		selected := slices.IndexFunc(all, func(t event.Tournament) bool { return t.Name == name || name == "" && t.First <= v.Games.Today() })
		if leagues := slices.IndexFunc(all, func(t event.Tournament) bool { return t.League && t.IsOpen() }); leagues >= 0 && name == "" {
			selected = leagues
		}
		return step{to: &tournamentScreen{v, all, max(0, selected), v.leagueName() != ""}, err: errors.Join(err, behind)}
	}}
}

func (s *tournamentScreen) key(key rune) step {
	switch v, t := s.visit, s.all[s.selected]; key {
	case '4', '6':
		s.selected = stepped(s.selected, len(s.all), key)
	case 'P':
		return playTournament(v, t)
	case 'W':
		return s.chooseDeal(t)
	case 'L':
		if t.League {
			return toLeague(v, game.LeagueWeek)
		}
	case 'Q', escape:
		return toMenu(v)
	}
	return step{}
}

func playTournament(v *visit, t event.Tournament) step {
	table, err := v.Events.Play(v.player, t.Name)
	if err != nil {
		return step{err: err}
	}
	number := 1 + slices.IndexFunc(t.Deals, func(d event.Deal) bool { return d.ID == table.Attempt().Deal })
	return newAttemptScreen(v, table, fmt.Sprintf("DEAL %d/%d", number, len(t.Deals)), func(o *play.Outcome) step {
		back := toTournament(v, t.Name).droppingKeys()
		load := back.work
		back.work = func(ctx context.Context) step {
			return load(ctx).saying(fmt.Sprintf("Deal %d: %s.", number, entryInWords(o.Attempt.Showing)))
		}
		return back
	}).show()
}

func entryInWords(s game.Showing) string {
	return showingInWords(s, game.Plural(s.Moves, "move", "moves"))
}

func (s *tournamentScreen) chooseDeal(t event.Tournament) step {
	v, deals := s.visit, &pickScreen{title: t.Name, back: s}
	for i, deal := range t.Deals {
		entries := &pickScreen{title: fmt.Sprint("Deal ", i+1), back: deals}
		for _, e := range t.EntriesAt(deal) {
			entries.add(v.style().Name(e.Name, e.Player), game.Thousands(e.CardsUp)+" up", entryInWords(e.Showing), func() step {
				kept, err := v.Events.Watch(v.player, t, e)
				if err != nil {
					return step{err: err}
				}
				return toViewer(v, v.style().Name(e.Name, e.Player), kept, 0, entries)
			})
		}
		deals.add(entries.title, game.Plural(len(entries.choices), "game", "games"), "", entries.open)
	}
	return deals.open()
}

// when says where a tournament stands in time.
func (s *tournamentScreen) when(t event.Tournament) string {
	switch today := s.visit.Games.Today(); {
	case !t.IsOpen():
		return "ended on " + string(t.Last)
	case today < t.First:
		return "begins on " + string(t.First)
	case today == t.Last:
		return look.Alarm.On("ends in " + s.visit.untilTomorrow())
	}
	return "ends on " + string(t.Last)
}

func (s *tournamentScreen) frame() *look.Frame {
	t, me := s.all[s.selected], s.visit.player.ID
	own, toPlay := look.Facts{Title: "Your deals"}, false
	for i, deal := range t.Deals {
		e, state := t.Entry(me, deal), "to play"
		switch {
		case e.UnderWay:
			state = "under way"
		case e.Result != 0:
			state = entryInWords(e.Showing)
		case e.ID != 0:
			state = "struck"
		case !t.IsOpen():
			state = "not played"
		}
		own.Rows, toPlay = append(own.Rows, [2]string{fmt.Sprint("Deal ", i+1), state}), toPlay || e.ID == 0 || e.UnderWay
	}
	rules := game.Board{Mode: t.Board.Mode.Base, Draw: t.Board.Draw}.Name()
	standings := t.Standings
	if standings.Title = "Standings"; t.League {
		standings.Title = "On this BBS"
	}
	page := look.Stack{
		look.Text{look.Heading.On(t.Name) + ": " + rules + "; " + s.when(t) + ".", standings.Rule},
		look.Abreast{look.List{Ranking: standings, Me: me}, own},
	}
	if past := event.Winners(s.all); len(past.Rows) > 0 {
		page = append(page, look.List{Ranking: past, Me: me})
	}
	keys := []look.Legend{{Cap: "P", Does: "play", Key: 'P', Off: !toPlay || !t.IsOpen()}, look.Letter('W', "watch")}
	if t.League {
		keys = append(keys, look.Letter('L', "league"))
	}
	var ours string
	if !t.League && s.inLeague {
		ours = "This tournament is not the league's, so it counts on this BBS only."
	}
	var readings []look.Reading
	if len(s.all) > 1 {
		readings = []look.Reading{{Name: "Page", Value: fmt.Sprintf("%d/%d", s.selected+1, len(s.all))}}
		keys = append(keys, look.Letter('4', "previous"), look.Letter('6', "next"))
	}
	return &look.Frame{
		Title: "Tournament", Readings: readings, Standing: ours,
		Body: look.Page{Banner: look.Title{Word: "Tournament", Short: "Tourney"}, Blocks: page}, Keys: append(keys, look.Letter('Q', "menu")),
	}
}
