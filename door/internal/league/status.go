package league

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// longSilence is how long a BBS can go unheard before that is worth a word. A small one
// syncs only when it has a caller.
const longSilence = 7 * 24 * time.Hour

// A Status is how an installation stands with its league. It holds no secret.
type Status struct {
	League, BBS, Address string // League is empty outside one
	Listen               string // on the hub
	Removed              bool
	Synced, Tried        time.Time
	Fault, Refusal       string
	Unsent               int
	DealtUntil           game.Day
	BBSes                []store.HubBBS // a member knows only their names and when they were heard
	Troubles             []string       // each with its cure
}

// Status asks nothing of the hub.
func (s *Service) Status() (Status, error) {
	var found store.Findings
	var errs [3]error
	found.League, errs[0] = s.store.Membership()
	found.HubBBSes, errs[1] = s.store.HubBBSes()
	found.Processes, errs[2] = s.store.Processes()
	return StatusOf(s.games.Config(), found, s.games.Now()), errors.Join(errs[:]...)
}

// StatusOf is Status for an installation that is not open.
func StatusOf(cfg *config.Config, found store.Findings, now time.Time) Status {
	m := found.League
	s := Status{
		League: m.Name, BBS: m.BBS, Address: m.Address, Removed: m.Removed, Synced: m.Synced, Tried: m.Tried,
		Fault: m.Fault, Refusal: m.Refusal, Unsent: m.Unsent, DealtUntil: m.DealtUntil, BBSes: found.HubBBSes,
	}
	if m.IsHub() {
		s.Listen = ListenAddress(cfg.League.Listen, m.Address)
		s.findHubTroubles(m, found.Processes, now)
	} else {
		for _, b := range m.BBSes {
			s.BBSes = append(s.BBSes, store.HubBBS{BBS: b})
		}
		s.troubleIf(cfg.League.Listen != "", `league.listen is not used, because this BBS is no league's hub; run "soldoor league create", or remove the setting`)
	}
	s.troubleIf(m.Removed, errOut.Error())
	if m.Active() {
		s.findSyncTroubles(game.DayOf(now.In(cfg.Location)), now)
		s.findSettingTroubles(cfg)
	}
	return s
}

func (s *Status) troubleIf(found bool, words string) {
	if found {
		s.Troubles = append(s.Troubles, words)
	}
}

func (s *Status) findHubTroubles(m store.Membership, running []store.Process, now time.Time) {
	switch {
	case !slices.ContainsFunc(running, func(p store.Process) bool { return p.Serves }):
		s.troubleIf(true, `no member can reach the league, because its hub is not running; start "soldoor serve" here`)
	case m.Listen == s.Listen:
		s.troubleIf(m.PortFault != "", "no member can reach the league: "+m.PortFault)
	default:
		s.troubleIf(m.Listen != "", fmt.Sprintf(`"soldoor serve" has not moved from %s to %s; restart it if you have changed league.listen`, m.Listen, s.Listen))
	}
	for _, b := range s.BBSes {
		member := b.State == game.BBSMember
		s.troubleIf(member && b.Fault != "", fmt.Sprintf("the last request from %s was refused, because %s", b.Name, b.Fault))
		s.troubleIf(member && !b.Heard.IsZero() && now.Sub(b.Heard) > longSilence,
			fmt.Sprintf(`%s has not been heard from for %d days; ask its sysop to run "soldoor league sync", which names any fault`, b.Name, int(now.Sub(b.Heard).Hours()/24)))
	}
}

func (s *Status) findSyncTroubles(today game.Day, now time.Time) {
	const cure = `run "soldoor league sync", from a daily event if callers are few`
	switch {
	case s.Fault != "":
		s.troubleIf(true, "the last sync with the league failed: "+s.Fault)
	case s.Synced.IsZero():
		s.troubleIf(true, "this BBS has never synced with its league; "+cure)
	default:
		s.troubleIf(now.Sub(s.Synced) > longSilence, fmt.Sprintf("this BBS has not synced with its league for %d days; %s", int(now.Sub(s.Synced).Hours()/24), cure))
	}
	s.troubleIf(s.DealtUntil != "" && s.DealtUntil < today.Plus(3),
		fmt.Sprintf("the league's deals reach only to %s, and a Daily after that is this BBS's own and does not count; a sync brings more", s.DealtUntil))
}

func (s *Status) findSettingTroubles(cfg *config.Config) {
	s.troubleIf(!cfg.Daily.Enabled, "nobody here can play the league's Daily; set enabled = true under [daily]")
	s.troubleIf(!cfg.Classic.Enabled, "nobody here can play the league's Classic or its tournament; set enabled = true under [classic]")
	s.troubleIf(!cfg.Tournament.Weekly, "nobody here can play the league's tournament; set weekly = true under [tournament]")
	s.troubleIf(cfg.Classic.Enabled && !passesCount(cfg.Classic.Passes), fmt.Sprintf("no Classic game here counts in the league; set passes = %d under [classic]", game.LeaguePasses))
	s.troubleIf(cfg.Classic.Enabled && cfg.DealFile != "", "Classic games from deal_file do not count in the league; remove the setting for random deals")
	s.troubleIf(cfg.Daily.Seed != "", "daily.seed gives way to the league's deals, so a BBS that only shares the seed has another Daily; invite it, or remove the setting")
}
