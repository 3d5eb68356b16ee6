package doortest

import (
	"errors"
	"strings"

	"soldoor/door"
	"soldoor/door/cli"
)

// Run runs a sysop's command on the installation in this process, with the clock that opts gives. It returns what the
// command has printed, and an error with its stderr if it has failed.
func (b *Installation) Run(opts door.Options, args ...string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	opts.ConfigFile, opts.DataDir = b.Config, b.Data
	if cli.Main(args, &out, &errOut, opts) != 0 {
		err = errors.New(errOut.String())
	}
	return out.String(), errOut.String(), err
}
