package store

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"soldoor/door/internal/game"
)

// access is who may come in, and under what name, as one database has it. That may be of
// any format, so a column that some lack is a pointer, or means nothing while zero.
type access struct {
	installation accessSettings
	players      []playerAccess
	merged       []mergedLogin
	deleted      []deletedPlayer
	sysops       []sysop
	hub          hubAccess
	bbses        []bbsAccess
	league       leagueAccess
	hidden       []hiddenPlayer
	hiddenMarks  []hiddenMark
	// fault is why some of it is missing.
	fault error
}

type accessSettings struct {
	Secret        []byte
	AccessChanges int64
	Packed        int64
	Closed        string  // format 2's
	ClosingWords  *string // and its name since
}

type playerAccess struct {
	ID game.PlayerID
	Identity
	Name, Password      string
	Banned              bool
	Joined, Seen        int64
	Naming              *Naming
	RealName, MovedFrom *string
	LostNumber          *bool
}

type deletedPlayer struct{ ID game.PlayerID }

type sysop struct{ Player game.PlayerID }

type hubAccess struct{ Seed []byte }

type bbsAccess struct {
	ID              int64
	Name            string
	FirstName       *string
	State           game.BBSState
	Invitation, Key []byte
	Used            bool
}

type leagueAccess struct {
	Name, BBS, Address, Invitation     string
	FirstBBS, Announced, FormerAddress *string
}

type hiddenPlayer struct {
	ID, BBS int64
	Name    string
}

type hiddenMark struct{ Hidden, Mark int64 }

// readAccess reads as much as a damaged database will give.
func readAccess(q querier) access {
	var a access
	a.installation = salvageOne[accessSettings](q, "installation", &a.fault)
	a.players = salvage[playerAccess](q, "players", &a.fault)
	a.merged = salvage[mergedLogin](q, "merged_logins", &a.fault)
	a.deleted = salvage[deletedPlayer](q, "deleted_players", &a.fault)
	a.sysops = salvage[sysop](q, "sysops", &a.fault)
	a.hub = salvageOne[hubAccess](q, "hub", &a.fault)
	a.bbses = salvage[bbsAccess](q, "hub_bbses", &a.fault)
	a.league = salvageOne[leagueAccess](q, "league", &a.fault)
	a.hidden = salvage[hiddenPlayer](q, "hub_hidden", &a.fault)
	a.hiddenMarks = salvage[hiddenMark](q, "hub_hidden_marks", &a.fault)
	if a.installation.Secret == nil && a.fault == nil {
		a.fault = errDamaged
	}
	return a
}

// listsDeletions reports whether the database's format has deleted_players.
func (s accessSettings) listsDeletions() bool { return s.ClosingWords != nil }

func (s accessSettings) closingWords() string {
	if s.ClosingWords != nil {
		return *s.ClosingWords
	}
	return s.Closed
}

// salvage returns a table's rows up to the first fault, with those of T's columns that it has.
func salvage[T any](q querier, table string, fault *error) []T {
	columns, err := all[string](q, "SELECT name FROM pragma_table_info(?)", table)
	*fault = errors.Join(*fault, err)
	wanted := columnNames.TypeMap(reflect.TypeFor[T]()).Names
	columns = slices.DeleteFunc(columns, func(name string) bool { return wanted[name] == nil })
	if len(columns) == 0 {
		return nil
	}
	found, err := upToFault[T](q, "SELECT "+strings.Join(columns, ", ")+" FROM "+table)
	*fault = errors.Join(*fault, err)
	return found
}

// salvageOne is for a table that has one row at most.
func salvageOne[T any](q querier, table string, fault *error) T {
	only, _ := first(salvage[T](q, table, fault), nil)
	return only
}
