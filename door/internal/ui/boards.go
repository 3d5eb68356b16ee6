package ui

import (
	"fmt"
	"slices"
	"unicode"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const (
	boardLines = 8
	chartGames = 14
	// firstTab and the keys after it are what clicks on the boards' names press.
	// Being beyond Unicode, they cannot be typed.
	firstTab = unicode.MaxRune + 1
)

// A boardsScreen shows one board at a time, over the player's own statistics.
type boardsScreen struct {
	visit      *visit
	boards     []game.Board
	selected   int
	more       bool // the third and fourth lists are showing
	lists      []game.List
	statistics game.Statistics
	recent     look.Chart
}

func toBoards(v *visit, first game.Board) step {
	b := &boardsScreen{visit: v, boards: v.Games.Boards()}
	return step{to: b, err: b.load(max(0, slices.Index(b.boards, first)))}
}

func (b *boardsScreen) load(selected int) error {
	leaders, err := b.visit.Games.Leaders(b.boards[selected], boardLines)
	b.selected, b.lists, b.statistics, b.recent = selected, leaders.Lists(), game.Statistics{}, nil
	if err != nil {
		return err
	}
	b.statistics, b.recent, err = b.visit.player.Statistics(leaders.Board, chartGames)
	b.recent = slices.DeleteFunc(b.recent, func(r game.Result) bool { return r.Moves == 0 })
	slices.Reverse(b.recent)
	return err
}

func (b *boardsScreen) key(key rune) step {
	switch key {
	case '4', '6', enter, '5':
		return step{err: b.load(stepped(b.selected, len(b.boards), key))}
	case 'C', '2', '8':
		b.more = !b.more
	case 'G':
		return toRecent(b.visit, b.boards[b.selected], b)
	case 'Q', escape:
		return toMenu(b.visit)
	}
	if key >= firstTab {
		return step{err: b.load(int(key - firstTab))}
	}
	return step{}
}

func (b *boardsScreen) frame() *look.Frame {
	tabs := look.Tabs{Selected: firstTab + rune(b.selected)}
	for i, board := range b.boards {
		tabs.Items = append(tabs.Items, look.Item{Key: firstTab + rune(i), Name: board.ShortName()})
	}
	shown, other := b.lists[:2], "champions"
	if b.more {
		shown, other = b.lists[2:], "leaders"
	}
	keys := []look.Legend{look.Letter('4', "previous game"), look.Letter('6', "next game"), look.Letter('C', other), look.Letter('G', "my games"), look.Letter('Q', "menu")}
	if b.visit.style().Large() {
		shown, keys = b.lists, slices.Delete(keys, 2, 3)
	}
	var lists look.Stack
	for pair := range slices.Chunk(shown, 2) {
		var row look.Abreast
		for _, list := range pair {
			row = append(row, look.List{List: list, Height: boardLines, Me: b.visit.player.ID})
		}
		lists = append(lists, row)
	}
	return &look.Frame{
		Title: "Boards: " + b.boards[b.selected].Name(),
		Body:  look.Page{Blocks: look.Stack{tabs, lists, look.Abreast{b.ownStatistics(), b.recent}}},
		Keys:  keys,
	}
}

func (b *boardsScreen) ownStatistics() look.Block {
	const title = "Your games"
	s, fastest := b.statistics, "none yet"
	switch {
	case b.visit.player.IsGuest():
		return look.Text{look.Heading.On(title), "A guest's games are not recorded."}
	case s.Played == 0:
		return look.Text{look.Heading.On(title), "None yet."}
	case s.Won > 0:
		fastest = game.Minutes(s.Fastest)
	}
	return look.Facts{Title: title, Rows: [][2]string{
		{"Played", game.Thousands(s.Played)},
		{"Won", fmt.Sprintf("%s (%d%%)", game.Thousands(s.Won), 100*s.Won/s.Played)},
		{"Streak", fmt.Sprintf("%d, best %d", s.Streak, s.BestStreak)},
		{"Best score", b.boards[b.selected].Mode.Points(s.BestScore)},
		{"Fastest win", fastest},
	}}
}
