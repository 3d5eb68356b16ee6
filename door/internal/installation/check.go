package installation

import (
	"soldoor/door/internal/admin"
	"soldoor/door/internal/config"
)

// Check tests an installation, its database and its disk, leaving nothing behind. Given a drop file or its folder, or
// $BBSDEV_DRP, it also reads that. An error comes with the warnings so far.
func Check(opts Options, dropFile string) (admin.Checkup, error) {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return admin.Checkup{}, err
	}
	found, err := admin.Check(cfg, dropFile, opts.clock()())
	if found.Drop != nil {
		found.Drop.Name = doorCaller(cfg.Door, *found.Drop).Name
	}
	return found, err
}
