package cli

import (
	"io"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

type playerReport struct {
	Player      game.PlayerID  `json:"player"`
	Name        string         `json:"name"`
	PrivateName *string        `json:"private_name"`
	WayIn       string         `json:"way_in"`
	Banned      bool           `json:"banned"`
	Sysop       bool           `json:"sysop"`
	Joined      time.Time      `json:"joined"`
	LastCall    time.Time      `json:"last_call"`
	LastAddress *string        `json:"last_address"`
	FreeGames   int            `json:"free_games"`
	Hints       int            `json:"hints"`
	Results     []resultReport `json:"results"`
}

type resultReport struct {
	Result int64    `json:"result"`
	Day    game.Day `json:"day"`
	Board  string   `json:"board"`
	Score  int      `json:"score"`
	Won    bool     `json:"won"`
}

func printHistoryJSON(w io.Writer, h admin.History) error {
	who := h.Player
	report := playerReport{
		Player:      who.ID,
		Name:        who.Name,
		PrivateName: orNull(account.PrivateName(who.Profile)),
		WayIn:       who.WaysIn(),
		Banned:      who.Banned,
		Sysop:       who.IsSysop,
		Joined:      who.Joined.In(h.Zone),
		LastCall:    who.Seen.In(h.Zone),
		LastAddress: orNull(h.Address),
		FreeGames:   h.Record.FreeGames,
		Hints:       h.Record.Hints,
		Results:     []resultReport{},
	}
	for _, r := range h.Latest {
		line := resultReport{Result: r.ID, Day: r.Day, Board: r.Board.ID(), Score: r.Score, Won: r.Won}
		report.Results = append(report.Results, line)
	}
	return printJSON(w, report)
}
