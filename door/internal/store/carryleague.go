package store

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"soldoor/door/internal/game"
)

func (c *carrier) carryLeague() {
	before, now := c.backup.league, c.present.league
	isHub := c.backup.hub.Seed != nil && bytes.Equal(c.backup.hub.Seed, c.present.hub.Seed)
	isMember := before.Invitation != "" && now.Invitation != "" && before.Name == now.Name &&
		before.lastingName() == now.lastingName()
	if c.newer && (isHub || isMember) {
		c.exec(`UPDATE league SET address = ?, invitation = ?,
			announced = ifnull(?, announced), former_address = ifnull(?, '')`,
			now.Address, now.Invitation, now.Announced, now.FormerAddress)
		if now.Invitation != before.Invitation {
			c.Invitations = append(c.Invitations, now.BBS)
		}
	}
	if !isHub {
		return
	}
	known := map[string]bbsAccess{}
	for _, bbs := range c.backup.bbses {
		known[bbs.lastingName()] = bbs
	}
	if c.newer {
		c.carryBBSNames(known)
	}
	for _, bbs := range c.present.bbses {
		if bbs.State != game.BBSHub && (c.newer || bbs.isOut()) {
			c.carryBBS(known[bbs.lastingName()], bbs)
		}
	}
	c.carryHidden()
}

// carryBBS takes a zero before for a BBS that was invited after the backup.
func (c *carrier) carryBBS(before, now bbsAccess) {
	if before.ID == 0 {
		before.ID = c.number("INSERT OR IGNORE INTO hub_bbses (name, first_name, state) VALUES (?, ?, ?) RETURNING id",
			now.Name, now.FirstName, now.State)
	}
	c.exec("UPDATE hub_bbses SET state = ?, invitation = ?, used = ?, key = ? WHERE id = ?",
		now.State, now.Invitation, now.Used, now.Key, before.ID)
	// Another key is another installation, which could neither ban nor strike what the last one sent.
	if now.isOut() || !bytes.Equal(now.Key, before.Key) {
		c.forgetResults(before.ID)
	}
	switch {
	case now.isOut() && now.State != before.State:
		c.Removals = append(c.Removals, now.Name)
	case !bytes.Equal(now.Invitation, before.Invitation):
		c.Invitations = append(c.Invitations, now.Name)
	}
}

func (b bbsAccess) isOut() bool { return b.State == game.BBSRemoved || b.State == game.BBSLeft }

func (b bbsAccess) lastingName() string { return *cmp.Or(b.FirstName, &b.Name) }

func (l leagueAccess) lastingName() string { return *cmp.Or(l.FirstBBS, &l.BBS) }

// carryBBSNames goes round until none changes, since one BBS's new name may be another's old one.
func (c *carrier) carryBBSNames(known map[string]bbsAccess) {
	waiting := slices.DeleteFunc(slices.Clone(c.present.bbses), func(now bbsAccess) bool {
		before, found := known[now.lastingName()]
		return !found || before.Name == now.Name
	})
	for left := 0; left != len(waiting); {
		left = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(now bbsAccess) bool {
			renamed := c.renameBBS(known[now.lastingName()].ID, now.Name)
			if renamed {
				c.BBSNames = append(c.BBSNames, now.Name)
			}
			return renamed
		})
	}
}

// carryHidden leaves hidden whoever is so in either database.
func (c *carrier) carryHidden() {
	stillHidden := map[int64]bool{}
	for _, bbs := range c.present.bbses {
		restored := c.number("SELECT id FROM hub_bbses WHERE ifnull(first_name, name) = ?", bbs.lastingName())
		for _, now := range c.present.hidden {
			if now.BBS == bbs.ID && restored != 0 {
				stillHidden[c.hideAgain(now, restored)] = true
			}
		}
		c.followHidden(restored)
	}
	for _, before := range c.backup.hidden {
		if c.newer && !stillHidden[before.ID] {
			c.HiddenAgain = append(c.HiddenAgain, c.nameOfHidden(before.ID))
		}
	}
}

// hideAgain takes a BBS's ID in the restored database, and returns the player's there.
func (c *carrier) hideAgain(now hiddenPlayer, bbs int64) int64 {
	id := c.number("SELECT id FROM hub_hidden WHERE bbs = ? AND name = ?", bbs, now.Name)
	if id == 0 {
		id = c.number("INSERT INTO hub_hidden (bbs, name) VALUES (?, ?) RETURNING id", bbs, now.Name)
		c.Hidden = append(c.Hidden, c.nameOfHidden(id))
	}
	for _, m := range c.present.hiddenMarks {
		if m.Hidden == now.ID {
			c.exec("INSERT OR IGNORE INTO hub_hidden_marks (hidden, mark) VALUES (?, ?)", id, m.Mark)
		}
	}
	c.exec(restampAll)
	return id
}

func (c *carrier) nameOfHidden(id int64) string {
	var p game.LeaguePlayer
	if c.err == nil {
		p, c.err = one[game.LeaguePlayer](c.tx, `SELECT h.name, b.name AS bbs
			FROM hub_hidden h JOIN hub_bbses b ON b.id = h.bbs WHERE h.id = ?`, id)
	}
	return fmt.Sprintf("%s (%s)", p.Name, p.BBS)
}
