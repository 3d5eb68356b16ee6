package door

import (
	"cmp"
	"io"
)

// Who prints the calls of every process that has the installation open.
func (d *Door) Who(w io.Writer, format Format) error {
	callers, err := d.admin.Who()
	if err != nil {
		return err
	}
	return format.print(w, callers)
}

// Say puts a line on every caller's screen, and returns how many are on. One that
// would not fit is an error.
func (d *Door) Say(text string) (calls int, err error) { return d.admin.Say(text) }

// Kick ends calls, with their games saved, and returns how many. It takes a player
// as [Door.Player] does, or "Guest", or an address. Finding none is an error.
func (d *Door) Kick(whom string) (calls int, err error) { return d.admin.Kick(whom) }

// CloseToCallers turns new callers away, in every process and until
// [Door.OpenToCallers], with these words or else some of its own. It returns how
// many calls are under way; those end after a minute's warning.
func (d *Door) CloseToCallers(words string) (calls int, err error) { return d.admin.Close(words) }

// OpenToCallers undoes [Door.CloseToCallers].
func (d *Door) OpenToCallers() error { return d.admin.Open() }

// Reload has every [Server] on the installation, in any process, read its settings
// again. It tells w which took effect and which need a restart.
func (d *Door) Reload(w io.Writer) error {
	reloads, err := d.admin.Reload()
	return cmp.Or(err, reloads.PrintText(w))
}
