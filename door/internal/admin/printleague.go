package admin

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
)

type leagueStatusReport struct {
	League     *string     `json:"league"`
	BBS        *string     `json:"bbs"`
	Hub        bool        `json:"hub"`
	Address    *string     `json:"address"`
	Removed    bool        `json:"removed"`
	Synced     *time.Time  `json:"last_sync"`
	Fault      *string     `json:"last_fault"`
	Refusal    *string     `json:"last_refusal"`
	Unsent     int         `json:"unsent"`
	DealtUntil *game.Day   `json:"deals_until"`
	BBSes      []bbsReport `json:"bbses"`
	Troubles   []string    `json:"troubles"`
}

type bbsReport struct {
	Name    string        `json:"name"`
	State   game.BBSState `json:"state"`
	Heard   *time.Time    `json:"last_heard"`
	Release *string       `json:"release"`
	Fault   *string       `json:"last_fault"`
	Refusal *string       `json:"last_refusal"`
}

func (s LeagueStatus) timeOrNull(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.In(s.Zone).Truncate(time.Second))
}

func (s LeagueStatus) timeOrNever(t time.Time) string {
	if t.IsZero() {
		return "never"
	}
	return t.In(s.Zone).Format("2006-01-02 15:04")
}

// PrintJSON prints the status for a script.
func (s LeagueStatus) PrintJSON(w io.Writer) error {
	report := leagueStatusReport{
		orNull(s.League), orNull(s.BBS), s.Listen != "", orNull(s.Address), s.Removed, s.timeOrNull(s.Synced), orNull(s.Fault), orNull(s.Refusal),
		s.Unsent, orNull(s.DealtUntil), []bbsReport{}, append([]string{}, s.Troubles...),
	}
	for _, b := range s.BBSes {
		report.BBSes = append(report.BBSes, bbsReport{b.Name, b.State, s.timeOrNull(b.Heard), orNull(b.Release), orNull(b.Fault), orNull(b.Refusal)})
	}
	return printJSON(w, report)
}

// PrintText prints the membership, the BBSes and the troubles.
func (s LeagueStatus) PrintText(w io.Writer) error {
	out := columns(w)
	if s.League == "" {
		fmt.Fprintln(out, "This BBS is in no league.")
		s.printTroubles(out)
		return out.Flush()
	}
	hub, fault := s.Address, "none"
	if s.Listen != "" {
		hub = fmt.Sprintf("this BBS, called at %s and set to listen on %s", s.Address, s.Listen)
	}
	if s.Fault != "" {
		fault = s.timeOrNever(s.Tried) + ", " + s.Fault
	}
	fmt.Fprintf(out, "League\t%s\nThis BBS\t%s\nHub\t%s\nLast sync\t%s\nLast fault\t%s\n", s.League, s.BBS, hub, s.timeOrNever(s.Synced), fault)
	fmt.Fprintf(out, "Waiting to go\t%s\nDeals until\t%s\n", game.Plural(s.Unsent, "change", "changes"), cmp.Or(s.DealtUntil, "none"))
	if s.Refusal != "" {
		fmt.Fprintf(out, "Last refusal\t%s\n", s.Refusal)
	}
	heading := "\nBBS\tState\tLast heard\n"
	if s.Listen != "" {
		heading = "\nBBS\tState\tLast heard\tRelease\tLast fault or refusal\n"
	}
	for _, b := range s.BBSes {
		fmt.Fprintf(out, "%s%s\t%s\t%s", heading, b.Name, b.State, s.timeOrNever(b.Heard))
		if heading = ""; s.Listen != "" {
			fmt.Fprintf(out, "\t%s\t%s", cmp.Or(b.Release, "-"), cmp.Or(b.Fault, b.Refusal, "none"))
		}
		fmt.Fprintln(out)
	}
	s.printTroubles(out)
	return out.Flush()
}

func (s LeagueStatus) printTroubles(w io.Writer) {
	for _, trouble := range s.Troubles {
		fmt.Fprintf(w, "\nTo put right: %s.\n", trouble)
	}
}

// PrintCreated says what the sysop of a new hub, or one that has changed, is to do next.
func (s LeagueStatus) PrintCreated(w io.Writer, change league.Change) {
	if change.Renamed {
		fmt.Fprintf(w, "The hub of %s is now named %s. Members see that at their next sync.\n", s.League, s.BBS)
	}
	if change.Moved {
		fmt.Fprintf(w, "The hub of %s is now at %s. Give each member a new invitation, which has that address.\n", s.League, s.Address)
	} else if !change.Renamed {
		fmt.Fprintf(w, "Created %s in %s, with this BBS as its hub, named %s.\n", s.League, s.Data, s.BBS)
		fmt.Fprintln(w, `For each other BBS, run "soldoor league invite NAME" and send its sysop the line that it prints.`)
	}
	fmt.Fprintf(w, "%q is to answer them on %s. Let %s reach that, through any firewall or router.\n", "soldoor serve", s.Listen, s.Address)
	s.printTroubles(w)
}

// PrintInvited says what to do with an invitation.
func PrintInvited(w io.Writer, isMember bool) {
	if isMember {
		fmt.Fprintln(w, `That BBS is a member, and plays on until this is used; "soldoor league remove" puts it out now.`)
		fmt.Fprintln(w, "Whoever uses this takes its place, with only the games in their own database.")
	}
	fmt.Fprintln(w, `Send this line in private. Its sysop runs "soldoor league join" with it, and it works once.`)
}

// PrintJoined says which league the installation has joined.
func (s LeagueStatus) PrintJoined(w io.Writer, ownDaily bool) {
	fmt.Fprintf(w, "The installation in %s has joined %s as %s, with %s.\n", s.Data, s.League, s.BBS, game.Plural(max(1, len(s.BBSes)-1), "other BBS", "other BBSes"))
	fmt.Fprintln(w, "It syncs by itself during calls.")
	if ownDaily && s.Fault == "" {
		fmt.Fprintln(w, "Today's Daily was dealt here already, so the league's begins tomorrow.")
	}
	s.printTroubles(w)
}

// PrintTraffic says what a sync has done.
func PrintTraffic(w io.Writer, t league.Traffic) {
	fmt.Fprintf(w, "Sent %s, and fetched %s.\n", game.Plural(t.Results, "result", "results"), game.Plural(t.Tables, "table", "tables"))
	for _, words := range t.Refusals {
		fmt.Fprintf(w, "At the hub, %s.\n", words)
	}
}

// PrintDeparture says what leaving a league has done.
func PrintDeparture(w io.Writer, d league.Departure) {
	if d.Ended {
		fmt.Fprintf(w, "%s has ended. Ask its members to run %q.\n", d.League, "soldoor league leave")
	} else {
		fmt.Fprintf(w, "This BBS has left %s.\n", d.League)
	}
	fmt.Fprintln(w, "All this BBS's own players, games and boards stay.")
	if d.Untold != nil {
		fmt.Fprintf(w, "The hub was not told (%v).\nAsk its sysop to remove %s, which takes your players off the tables.\n", d.Untold, d.BBS)
	}
}
