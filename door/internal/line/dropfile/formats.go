package dropfile

import (
	"path"
	"strings"
	"time"

	"soldoor/door/internal/line"
)

// A format is a place in formats. A higher one says more about the caller.
type format uint8

const unknownFormat format = 0

var formats = []struct {
	pattern string // of the file's name, in upper case
	read    func(*fields) File
}{
	unknownFormat: {},
	{pattern: "DORINFO*.DEF", read: readDorinfo},
	{pattern: "CHAIN.TXT", read: readChain},
	{pattern: "DOOR.SYS", read: readDoorSys},
	{pattern: "DOOR32.SYS", read: readDoor32},
	{pattern: "BBSDEV.DRP", read: readBBSDev},
}

const formatNames = "DOOR.SYS, DOOR32.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP"

func formatOf(name string) format {
	for i, f := range formats {
		if matches, _ := path.Match(f.pattern, strings.ToUpper(name)); matches {
			return format(i)
		}
	}
	return unknownFormat
}

func readDoor32(f *fields) File {
	const socketType = 2
	file := f.begin("DOOR32.SYS", 11)
	lineType, handle := f.code(1, "the type of line", socketType), f.count(2, "the handle")
	// WWIV gives type 0 with its socket. From anyone else, such as Talisman,
	// type 0 means stdio whatever the handle is.
	wwiv := strings.HasPrefix(f.keyword(4), "WWIV")
	if lineType == socketType || wwiv && lineType == 0 {
		file.Socket = handle
		file.RawTelnet = wwiv && handle > 0
	}
	file.User = f.id(5, "the user's record")
	f.nameCaller(&file, 7, 6)
	// Mystic signs a user in by their alias or their real name, so it lets nobody share either.
	file.UniqueNames = strings.HasPrefix(f.keyword(4), "MYSTIC")
	if f.raw(11) != "" {
		file.Level = f.level(8)
	}
	unit := time.Minute
	if wwiv {
		unit = time.Second
	}
	file.TimeLeft = f.timeLeft(9, unit)
	file.Terminal.Graphics = f.emulation(10)
	file.Node = f.id(11, "the node")
	return file
}

// readDorinfo gives no node: hosts write DORINFO1.DEF on every one.
func readDorinfo(f *fields) File {
	file := f.begin("DORINFOx.DEF", 12)
	last, first := f.names(8, 7)
	file.Name = first
	// ENiGMA½ and x84 write the same word on both lines.
	if last != first {
		file.Name += " " + last
	}
	file.RealName = file.Name
	file.Terminal.Graphics = f.emulation(10)
	if f.count(12, "the time left") > 0 {
		file.Level = f.level(11)
	}
	file.TimeLeft = f.timeLeft(12, time.Minute)
	return file
}

func readChain(f *fields) File {
	file := f.begin("CHAIN.TXT", 30)
	file.User = f.id(1, "the user's record")
	f.nameCaller(&file, 2, 3)
	f.size(&file.Terminal, 9, 10)
	if f.raw(12) == "0" || f.raw(12) == "1" {
		file.Level = f.level(11)
	}
	file.Terminal.Graphics = f.emulation(14)
	file.TimeLeft = f.timeLeft(16, time.Second)
	return file
}

func readBBSDev(f *fields) File {
	// The version comes first, since another one may have another length.
	if major, _, _ := strings.Cut(f.raw(1), "."); major != "1" && len(f.lines) > 0 {
		f.expected(1, "version 1 of BBSDEV.DRP, the only one that this release reads")
	}
	file := f.begin("BBSDEV.DRP", 19)
	if f.keyword(2) == "SOCKET" {
		file.Socket = f.count(3, "the handle")
	}
	file.Name, file.RealName = f.names(4, 4)
	file.IsAlias = true
	file.User = f.text(5)
	f.size(&file.Terminal, 6, 7)
	file.Terminal.Graphics = f.graphics(8, []string{"Y"}, []string{"N"})
	if f.raw(11) != "" {
		deadline, err := time.Parse(time.RFC3339, f.keyword(11))
		if err != nil {
			f.expected(11, "nothing, or a deadline such as 2030-01-31T18:00:00Z")
		}
		file.TimeLeft = clampSeconds(deadline.Sub(f.now).Seconds())
	}
	file.Terminal.Charset = charsetNamed(f.raw(12))
	if f.raw(19) != "" {
		file.Level = f.level(17)
	}
	if f.keyword(17) == "SYSOP" {
		file.Level = HighestLevel
	}
	file.Node = f.text(18)
	return file
}

func charsetNamed(name string) line.Charset {
	switch strings.ToUpper(name) {
	case "CP437", "IBM437":
		return line.CharsetCP437
	case "UTF-8", "UTF8":
		return line.CharsetUTF8
	case "ASCII", "US-ASCII", "CBM-ASCII":
		return line.CharsetASCII
	}
	return line.CharsetUnknown
}
