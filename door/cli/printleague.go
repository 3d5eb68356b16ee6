package cli

import (
	"cmp"
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
)

// printLeagueStatus prints the membership, the BBSes and the troubles.
func printLeagueStatus(w io.Writer, s admin.LeagueStatus) error {
	out := columns(w)
	if s.League == "" {
		fmt.Fprintln(out, "This BBS is in no league.")
	} else {
		printMembership(out, s)
		printBBSes(out, s)
	}
	printTroubles(out, s)
	return out.Flush()
}

func printMembership(w io.Writer, s admin.LeagueStatus) {
	hub := s.Address
	if s.Listen != "" {
		hub = fmt.Sprintf("this BBS, called at %s and set to listen on %s", s.Address, s.Listen)
	}
	if s.FormerAddress != "" {
		hub += ", or " + s.FormerAddress + " until it has answered there"
	}
	fault := "none"
	if s.Fault != "" {
		fault = clock.Moment(s.Tried, s.Zone) + ", " + s.Fault
	}
	fmt.Fprintf(w, "League\t%s\n", s.League)
	fmt.Fprintf(w, "This BBS\t%s\n", s.BBS)
	fmt.Fprintf(w, "Hub\t%s\n", hub)
	fmt.Fprintf(w, "Last sync\t%s\n", clock.Moment(s.Synced, s.Zone))
	fmt.Fprintf(w, "Last fault\t%s\n", fault)
	fmt.Fprintf(w, "Waiting to go\t%s\n", game.Plural(s.Unsent, "change", "changes"))
	fmt.Fprintf(w, "Deals until\t%s\n", cmp.Or(s.DealtUntil, "none"))
	if s.Refusal != "" {
		fmt.Fprintf(w, "Last refusal\t%s\n", s.Refusal)
	}
	for _, player := range s.Hidden {
		fmt.Fprintf(w, "Hidden\t%s (%s)\n", player.Name, player.BBS)
	}
}

// printBBSes has two more columns on the hub, which alone knows them.
func printBBSes(w io.Writer, s admin.LeagueStatus) {
	if len(s.BBSes) == 0 {
		return
	}
	onHub := s.Listen != ""
	fmt.Fprint(w, "\nBBS\tState\tLast heard")
	if onHub {
		fmt.Fprint(w, "\tRelease\tLast fault or refusal")
	}
	fmt.Fprintln(w)
	for _, b := range s.BBSes {
		fmt.Fprintf(w, "%s\t%s\t%s", b.Name, b.State, clock.Moment(b.Heard, s.Zone))
		if onHub {
			fmt.Fprintf(w, "\t%s\t%s", cmp.Or(b.Release, "-"), cmp.Or(b.Fault, b.Refusal, "none"))
		}
		fmt.Fprintln(w)
	}
}

func printTroubles(w io.Writer, s admin.LeagueStatus) {
	for _, trouble := range s.Troubles {
		fmt.Fprintf(w, "\nTo put right: %s.\n", trouble)
	}
}

// printLeagueCreated says what the sysop of a new hub, or one that has changed, is to do next.
func printLeagueCreated(w io.Writer, s admin.LeagueStatus, change league.Change) {
	if change.Renamed {
		fmt.Fprintf(w, "The hub of %s is now named %s. Members see that at their next sync.\n", s.League, s.BBS)
	}
	if change.Moved {
		printHubMoved(w, s)
	} else if !change.Renamed {
		fmt.Fprintf(w, "Created %s in %s, with this BBS as its hub, named %s.\n", s.League, s.Data, s.BBS)
		fmt.Fprintln(w, `For each other BBS, run "soldoor league invite NAME" `+
			`and send its sysop the line that it prints.`)
	}
	printHubPort(w, s)
	printTroubles(w, s)
}

func printHubMoved(w io.Writer, s admin.LeagueStatus) {
	fmt.Fprintf(w, "The hub of %s is now at %s. Members that still reach it learn that at their next sync.\n",
		s.League, s.Address)
	fmt.Fprintf(w, "Ask any other to run %q; one whose soldoor lacks that command must be upgraded first.\n",
		"soldoor league address "+s.Address)
}

func printHubPort(w io.Writer, s admin.LeagueStatus) {
	fmt.Fprintf(w, "%q is to answer them on %s. Let %s reach that, through any firewall or router.\n",
		"soldoor serve", s.Listen, s.Address)
}

// printLeagueAddress says what follows from a hub's new address, there or on a member.
func printLeagueAddress(w io.Writer, s admin.LeagueStatus) {
	switch {
	case s.Listen != "":
		printHubMoved(w, s)
		printHubPort(w, s)
		return // a running server has yet to notice, which would be given as a trouble
	case s.FormerAddress != "":
		fmt.Fprintf(w, "This BBS now calls the hub of %s at %s. It has not answered there yet, so %s is tried too.\n",
			s.League, s.Address, s.FormerAddress)
	default:
		fmt.Fprintf(w, "This BBS now calls the hub of %s at %s.\n", s.League, s.Address)
	}
	printTroubles(w, s)
}

// printHidden says what hiding a player, or putting them back, has done.
func printHidden(w io.Writer, player game.LeaguePlayer, hidden bool) {
	if hidden {
		fmt.Fprintf(w, "%s of %s goes from each member's tables at the next sync, and can still play at home.\n",
			player.Name, player.BBS)
		return
	}
	fmt.Fprintf(w, "%s of %s is back on each member's tables at the next sync.\n", player.Name, player.BBS)
}

// printInvited says what to do with an invitation.
func printInvited(w io.Writer, isMember bool) {
	if isMember {
		fmt.Fprintln(w, `That BBS is a member, and plays on until this is used; `+
			`"soldoor league remove" puts it out now.`)
		fmt.Fprintln(w, "Whoever uses this takes its place, with only the games in their own database.")
	}
	fmt.Fprintln(w, `Send this line in private. Its sysop runs "soldoor league join" with it, and it works once.`)
}

// printLeagueJoined says which league the installation has joined.
func printLeagueJoined(w io.Writer, s admin.LeagueStatus, ownDaily bool) {
	others := game.Plural(max(1, len(s.BBSes)-1), "other BBS", "other BBSes")
	fmt.Fprintf(w, "The installation in %s has joined %s as %s, with %s.\n", s.Data, s.League, s.BBS, others)
	fmt.Fprintln(w, "It syncs by itself during calls.")
	if ownDaily && s.Fault == "" {
		fmt.Fprintln(w, "Today's Daily was dealt here already, so the league's begins tomorrow.")
	}
	printTroubles(w, s)
}

// printTraffic says what a sync has done.
func printTraffic(w io.Writer, t league.Traffic) {
	sent := game.Plural(t.Results, "result", "results")
	fetched := game.Plural(t.Tables, "table", "tables")
	fmt.Fprintf(w, "Sent %s, and fetched %s.\n", sent, fetched)
	for _, words := range t.Refusals {
		fmt.Fprintf(w, "At the hub, %s.\n", words)
	}
}

// printDeparture says what leaving a league has done.
func printDeparture(w io.Writer, d league.Departure) {
	if d.Ended {
		fmt.Fprintf(w, "%s has ended. Ask its members to run %q.\n", d.League, "soldoor league leave")
	} else {
		fmt.Fprintf(w, "This BBS has left %s.\n", d.League)
	}
	fmt.Fprintln(w, "All this BBS's own players, games and boards stay.")
	if d.Untold != nil {
		fmt.Fprintf(w, "The hub was not told (%v).\n", d.Untold)
		fmt.Fprintf(w, "Ask its sysop to remove %s, which takes your players off the tables.\n", d.BBS)
	}
}
