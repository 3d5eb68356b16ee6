package dropfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

const (
	doorWayLines      = 6
	shortDoorSysLines = 31
	doorSysAliasLine  = 36
	doorSysFlagsLine  = 38 // the first of three that each say Y or N
)

// readDoorSys gives no screen size: line 21 is the page length, which a user
// sets for pauses and which is often less than the screen has.
func readDoorSys(f *fields) File {
	port := f.keyword(1)
	if !isPort(port) && f.filled() > 0 && f.filled() < 2*doorWayLines {
		return readDoorWay(f)
	}
	file := f.begin("DOOR.SYS", shortDoorSysLines)
	if _, digits, found := strings.Cut(port, ":SOCKET"); found {
		if handle, err := strconv.ParseInt(strings.TrimSpace(digits), 10, 32); err == nil {
			file.Socket = max(int(handle), 0)
		}
	}
	file.Node = f.id(4, "the node")
	file.Level = f.level(15)
	file.TimeLeft = doorSysTimeLeft(f)
	file.Terminal.Graphics = f.graphics(20, []string{"GR", "RIP"}, []string{"NG", "7E"})
	file.User = f.id(26, "the user's record")
	// Line 27 is a letter, so a number there is the user's, pushed down.
	if _, err := strconv.Atoi(f.raw(27)); err == nil && f.raw(26) == "" {
		f.expected(26, "the user's record as a number")
	}

	// Synchronet has the alias on line 10, and a chat handle in its place.
	aliasLine, warning := 10, ""
	if f.ini != iniBeside {
		aliasLine, warning = findAlias(f)
	}
	f.nameCaller(&file, aliasLine, 10)
	file.IsAlias = file.IsAlias && warning == "" || f.ini == iniBeside || f.ini == iniInNodeFolder
	if f.ini == iniInNodeFolder {
		file.Name, file.FormerName = file.RealName, file.Name
	} else if warning != "" {
		file.Warnings = []string{warning + "; have the BBS write DOOR32.SYS if it can, " +
			"before anyone has a record to lose"}
	}
	return file
}

// isPort tells "COM1:" and WWIV's "COM1" from a name such as "Commander".
func isPort(s string) bool {
	rest, found := strings.CutPrefix(s, "COM")
	after := strings.TrimLeft(rest, "0123456789")
	return found && after != rest && (after == "" || after[0] == ':')
}

// doorSysTimeLeft prefers the seconds, as ViSiON/3's minutes are always 255,
// unless they have stopped at the 16-bit limit or wrapped past it.
func doorSysTimeLeft(f *fields) *time.Duration {
	seconds, said := f.number(18, "the time left")
	if !said {
		return f.timeLeft(19, time.Minute)
	}
	if seconds == math.MaxInt16 || seconds < 0 {
		if long := f.timeLeft(19, time.Minute); long != nil && long.Seconds() > math.MaxInt16 {
			return long
		}
	}
	return clampSeconds(seconds)
}

// findAlias returns the line that names the caller, with a warning if the
// file's second half is odd. Any text passes for an alias, so in a half that is
// cut or shifted, line 36 would make the caller someone else.
func findAlias(f *fields) (aliasLine int, warning string) {
	const firstHalfAlone = ", so the caller is named by line 10"
	flagsAt := func(n int) bool {
		isFlag := func(n int) bool { return f.keyword(n) == "Y" || f.keyword(n) == "N" }
		return isFlag(n) && isFlag(n+1) && isFlag(n+2)
	}
	switch {
	case f.filled() <= shortDoorSysLines:
		return 10, ""
	case flagsAt(doorSysFlagsLine):
		return doorSysAliasLine, ""
	case len(f.lines) <= doorSysAliasLine:
		return 10, fmt.Sprintf("DOOR.SYS has %d lines and not 31 or 52", len(f.lines)) + firstHalfAlone
	}
	for n := shortDoorSysLines; n <= len(f.lines); n++ {
		if flagsAt(n) {
			return 10, "DOOR.SYS has lines missing or extra above the alias" + firstHalfAlone
		}
	}
	return doorSysAliasLine, "DOOR.SYS lacks the Y or N of lines 38 to 40, so line 36, which names the caller, " +
		"may not be the alias"
}

func readDoorWay(f *fields) File {
	file := f.begin("DOOR.SYS (DoorWay)", doorWayLines)
	file.Name, file.RealName = f.names(1, 1)
	file.TimeLeft = f.timeLeft(4, time.Minute)
	file.Terminal.Graphics = f.graphics(5, []string{"G"}, []string{"M"})
	return file
}
