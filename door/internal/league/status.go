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
	FormerAddress        string // which a member calls until the hub has answered at Address
	Listen               string // on the hub
	Removed              bool
	Synced, Tried        time.Time
	Fault, Refusal       string
	Unsent               int
	DealtUntil           game.Day
	BBSes                []store.HubBBS      // a member knows only their names and when they were heard
	Hidden               []game.LeaguePlayer // on the hub
	Troubles             []string            // each with its cure
}

// Status asks nothing of the hub.
func (s *Service) Status() (Status, error) {
	var found store.Findings
	var membershipErr, bbsesErr, processesErr, hiddenErr error
	found.League, membershipErr = s.store.League.Membership()
	found.HubBBSes, bbsesErr = s.store.Hub.BBSes()
	found.Processes, processesErr = s.store.Presence.Processes()
	status := StatusOf(s.settings.Config(), found, s.clock.Now())
	status.Hidden, hiddenErr = s.store.Hub.Hidden()
	return status, errors.Join(membershipErr, bbsesErr, processesErr, hiddenErr)
}

// StatusOf is Status for an installation that is not open.
func StatusOf(cfg *config.Config, found store.Findings, now time.Time) Status {
	m := found.League
	s := Status{
		League:        m.Name,
		BBS:           m.BBS,
		Address:       m.Address,
		FormerAddress: m.FormerAddress,
		Removed:       m.Removed,
		Synced:        m.Synced,
		Tried:         m.Tried,
		Fault:         m.Fault,
		Refusal:       m.Refusal,
		Unsent:        m.Unsent,
		DealtUntil:    m.DealtUntil,
		BBSes:         found.HubBBSes,
	}
	if m.IsHub() {
		s.Listen = ListenAddress(cfg.League.Listen, m.Address)
		s.findPortTrouble(m, found.Processes)
		s.findMemberTroubles(now)
	} else {
		for _, b := range m.BBSes {
			s.BBSes = append(s.BBSes, store.HubBBS{BBS: b})
		}
	}
	if !m.IsHub() && cfg.League.Listen != "" {
		s.addTrouble(`league.listen is not used, because this BBS is no league's hub; ` +
			`run "soldoor league create", or remove the setting`)
	}
	if m.Removed {
		s.addTrouble("%v", errOut)
	}
	if m.Active() {
		s.findSyncTroubles(game.DayOf(now.In(cfg.Location)), now)
		s.findSettingTroubles(cfg)
	}
	return s
}

func (s *Status) addTrouble(format string, values ...any) {
	s.Troubles = append(s.Troubles, fmt.Sprintf(format, values...))
}

func (s *Status) findPortTrouble(m store.Membership, running []store.Process) {
	switch {
	case !slices.ContainsFunc(running, func(p store.Process) bool { return p.Serves }):
		s.addTrouble(`no member can reach the league, because its hub is not running; start "soldoor serve" here`)
	case m.Listen == s.Listen && m.PortFault != "":
		s.addTrouble("no member can reach the league: %s", m.PortFault)
	case m.Listen != s.Listen && m.Listen != "":
		s.addTrouble(`"soldoor serve" has not moved from %s to %s; restart it if you have changed league.listen`,
			m.Listen, s.Listen)
	}
}

func (s *Status) findMemberTroubles(now time.Time) {
	for _, b := range s.BBSes {
		if b.State != game.BBSMember {
			continue
		}
		if b.Fault != "" {
			s.addTrouble("the last request from %s was refused, because %s", b.Name, b.Fault)
		}
		if silence := now.Sub(b.Heard); silence > longSilence && !b.Heard.IsZero() {
			s.addTrouble(`%s has not been heard from for %d days; `+
				`ask its sysop to run "soldoor league sync", which names any fault`, b.Name, wholeDays(silence))
		}
	}
}

func wholeDays(d time.Duration) int { return int(d.Hours() / 24) }

func (s *Status) findSyncTroubles(today game.Day, now time.Time) {
	const cure = `run "soldoor league sync", from a daily event if callers are few`
	switch {
	case s.Fault != "":
		s.addTrouble("the last sync with the league failed: %s", s.Fault)
	case s.Synced.IsZero():
		s.addTrouble("this BBS has never synced with its league; %s", cure)
	case now.Sub(s.Synced) > longSilence:
		s.addTrouble("this BBS has not synced with its league for %d days; %s", wholeDays(now.Sub(s.Synced)), cure)
	}
	if s.DealtUntil != "" && s.DealtUntil < today.Plus(3) {
		s.addTrouble("the league's deals reach only to %s, "+
			"and a Daily after that is this BBS's own and does not count; a sync brings more", s.DealtUntil)
	}
}

func (s *Status) findSettingTroubles(cfg *config.Config) {
	if !cfg.Daily.Enabled {
		s.addTrouble("nobody here can play the league's Daily; set enabled = true under [daily]")
	}
	if !cfg.Classic.Enabled {
		s.addTrouble("nobody here can play the league's Classic or its tournament; set enabled = true under [classic]")
	}
	if !cfg.Tournament.Weekly {
		s.addTrouble("nobody here can play the league's tournament; set weekly = true under [tournament]")
	}
	if cfg.Classic.Enabled && !passesCount(cfg.Classic.Passes) {
		s.addTrouble("no Classic game here counts in the league; set passes = %d under [classic]", game.LeaguePasses)
	}
	if cfg.Classic.Enabled && cfg.DealFile != "" {
		s.addTrouble("Classic games from deal_file do not count in the league; remove the setting for random deals")
	}
	if cfg.Daily.Seed != "" {
		s.addTrouble("daily.seed gives way to the league's deals, " +
			"so a BBS that only shares the seed has another Daily; invite it, or remove the setting")
	}
}
