package dropfile

import (
	"path/filepath"
	"testing"
	"time"
)

func TestWhichHostsGiveAnAlias(t *testing.T) {
	for folder, want := range map[string]bool{
		"synchronet-52": true, "synchronet-31": true, "synchronet-stdio": true, "enigma-doorsys": true,
		"enigma-door32": true, "mystic-door32": true, "vision3-chain": true, "bbsdev": true,
		"synchronet-dorinfo": false, "enigma-dorinfo": false, "doorway": false, "gamesrv-32": false,
		"shifted-tail": false, "page-length-22": false,
	} {
		file, err := Read(filepath.Join("testdata", "hosts", folder), time.Now())
		if err != nil || file.IsAlias != want || file.UniqueNames != (folder == "mystic-door32") {
			t.Errorf("%s: alias %t, unique %t, %v", folder, file.IsAlias, file.UniqueNames, err)
		}
	}
}
