package e2e

import (
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/testbuild"
)

func TestHealthFollowsWhetherAGameCanBeSaved(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, webConfig)
	cmd := b.Command(binary, "serve", "--listen", "127.0.0.1:0")
	cmd.Env = append(os.Environ(), testbuild.Lock.Hurry())
	s := b.Start(cmd)
	const probe = "http://whatever.test/healthz"
	client := clientOf(s.AddrOf("web"), "")
	for logged, fault := range map[string]func() (mend func()){
		"the disk": func() func() { return limitServer(t, s, unix.RLIMIT_FSIZE, 0) },
		"locked by another program": func() func() {
			db := openDoorDatabase(t, b)
			_, err := db.Exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE")
			hostMust(t, err)
			return func() { db.Close() }
		},
	} {
		awaitAnswer(t, client, probe, "200 OK")
		mend := fault()
		awaitAnswer(t, client, probe, "503 Service Unavailable")
		s.WaitLog("games cannot be saved.*" + logged)
		mend()
	}
	awaitAnswer(t, client, probe, "200 OK")
	hostMust(t, os.Remove(databaseOf(b)))
	awaitAnswer(t, client, probe, "503 Service Unavailable")
}
