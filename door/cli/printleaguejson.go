package cli

import (
	"io"
	"time"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

type leagueStatusReport struct {
	League     *string        `json:"league"`
	BBS        *string        `json:"bbs"`
	Hub        bool           `json:"hub"`
	Address    *string        `json:"address"`
	Removed    bool           `json:"removed"`
	Synced     *time.Time     `json:"last_sync"`
	Fault      *string        `json:"last_fault"`
	Refusal    *string        `json:"last_refusal"`
	Unsent     int            `json:"unsent"`
	DealtUntil *game.Day      `json:"deals_until"`
	BBSes      []bbsReport    `json:"bbses"`
	Hidden     []hiddenReport `json:"hidden"`
	Troubles   []string       `json:"troubles"`
}

type hiddenReport struct {
	Name string `json:"name"`
	BBS  string `json:"bbs"`
}

type bbsReport struct {
	Name    string        `json:"name"`
	State   game.BBSState `json:"state"`
	Heard   *time.Time    `json:"last_heard"`
	Release *string       `json:"release"`
	Fault   *string       `json:"last_fault"`
	Refusal *string       `json:"last_refusal"`
}

func timeOrNull(t time.Time, zone *time.Location) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.In(zone).Truncate(time.Second))
}

func printLeagueStatusJSON(w io.Writer, s admin.LeagueStatus) error {
	bbses := []bbsReport{}
	for _, b := range s.BBSes {
		bbses = append(bbses, bbsReport{
			Name:    b.Name,
			State:   b.State,
			Heard:   timeOrNull(b.Heard, s.Zone),
			Release: orNull(b.Release),
			Fault:   orNull(b.Fault),
			Refusal: orNull(b.Refusal),
		})
	}
	hidden := []hiddenReport{}
	for _, player := range s.Hidden {
		hidden = append(hidden, hiddenReport(player))
	}
	return printJSON(w, leagueStatusReport{
		League:     orNull(s.League),
		BBS:        orNull(s.BBS),
		Hub:        s.Listen != "",
		Address:    orNull(s.Address),
		Removed:    s.Removed,
		Synced:     timeOrNull(s.Synced, s.Zone),
		Fault:      orNull(s.Fault),
		Refusal:    orNull(s.Refusal),
		Unsent:     s.Unsent,
		DealtUntil: orNull(s.DealtUntil),
		BBSes:      bbses,
		Hidden:     hidden,
		Troubles:   append([]string{}, s.Troubles...),
	})
}
