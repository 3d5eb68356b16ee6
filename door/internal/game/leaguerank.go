package game

import (
	"cmp"
	"maps"
	"slices"
)

// bestOfBBS is how many of its players a BBS is ranked by.
const bestOfBBS = 3

// A Tag stands for a player in a league. It says nothing of who they are.
type Tag int64

// A LeagueGameID is the hub's number for a game that can be watched.
type LeagueGameID int64

// A LeagueResult is what a hub has worked out from a player's games on one deal, or
// the sum of a month's.
type LeagueResult struct {
	Player Tag
	Deal   uint64
	Game   LeagueGameID
	// Figure and Count are moves and tries in a Daily, cards up and moves in a
	// tournament, and points and wins in Classic.
	Figure, Count int
}

// A LeaguePlayer is how a tag is shown.
type LeaguePlayer struct{ Name, BBS string }

func lineEach(results []LeagueResult) []LeagueLine {
	lines := make([]LeagueLine, len(results))
	for i, r := range results {
		lines[i] = LeagueLine{Player: r.Player, Figure: r.Figure, Count: r.Count, Games: []LeagueGameID{r.Game}}
	}
	return lines
}

// tournamentLines counts half points. A line's games are in the order of the results.
func tournamentLines(results []LeagueResult) (lines []LeagueLine) {
	attempts := make([]Played[Tag], len(results))
	games := map[Tag][]LeagueGameID{}
	for i, r := range results {
		attempts[i] = Played[Tag]{Player: r.Player, Deal: r.Deal, Showing: Showing{CardsUp: r.Figure, Moves: r.Count}}
		games[r.Player] = append(games[r.Player], r.Game)
	}
	for player, halves := range halfPoints(attempts, 1) {
		played := games[player]
		lines = append(lines, LeagueLine{Player: player, Figure: halves, Count: len(played), Games: played})
	}
	return lines
}

// Rank returns the whole table of a contest. It leaves out a tag that has no player.
func (c Contest) Rank(results []LeagueResult, players map[Tag]LeaguePlayer) LeagueTable {
	results = slices.DeleteFunc(results, func(r LeagueResult) bool {
		_, known := players[r.Player]
		return !known
	})
	lines := c.Series.lines(results)
	for i := range lines {
		player := players[lines[i].Player]
		lines[i].Name = player.Name
		lines[i].BBS = player.BBS
	}
	rank(lines, c.Series.compare)
	bbses := addUpBBSes(lines)
	rank(bbses, c.Series.compareBBSes)
	return LeagueTable{Contest: c, Players: len(lines), Lines: lines, BBSes: bbses}
}

// addUpBBSes returns a line for each BBS, with the sum of its best players' figures.
func addUpBBSes(ranked []LeagueLine) []LeagueLine {
	sums := map[string]LeagueLine{}
	for _, line := range ranked {
		if sum := sums[line.BBS]; sum.Count < bestOfBBS {
			sums[line.BBS] = LeagueLine{BBS: line.BBS, Figure: sum.Figure + line.Figure, Count: sum.Count + 1}
		}
	}
	return slices.Collect(maps.Values(sums))
}

func (s *Series) compareBBSes(a, b LeagueLine) int {
	if s.countFirst && a.Count != b.Count {
		return b.Count - a.Count
	}
	return s.compare(LeagueLine{Figure: a.Figure}, LeagueLine{Figure: b.Figure})
}

// rank puts level lines in order of name, so that the order in which results came shows nowhere.
func rank(lines []LeagueLine, compare func(a, b LeagueLine) int) {
	slices.SortFunc(lines, func(a, b LeagueLine) int {
		if order := compare(a, b); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.BBS, b.BBS))
	})
	for i, place := range sharedPlaces(lines, func(a, b LeagueLine) bool { return compare(a, b) == 0 }) {
		lines[i].Place = place
	}
}
