package door

import (
	"cmp"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/config"
)

// Check tests an installation, its database and its disk, leaving nothing behind,
// and prints the settings in force. Given a drop file or its folder, or
// $BBSDEV_DRP, it also prints how that reads, and as JSON only that. Warnings are
// of what is allowed but probably not meant.
func Check(w io.Writer, opts Options, dropFile string, format Format) (warnings []string, err error) {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return nil, err
	}
	found, err := admin.Check(cfg, dropFile, opts.clock()())
	if err != nil {
		return found.Warnings, err
	}
	if found.Drop != nil {
		found.Drop.Name = doorCaller(cfg.Door, *found.Drop).Name
	}
	return found.Warnings, cmp.Or(found.DataFault, format.print(w, found))
}
