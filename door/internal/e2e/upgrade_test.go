//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/store"
)

const beingUpgraded = "being upgraded"

// withFormat2 gives an installation the kept database of format 2.
func withFormat2(t *testing.T, b *doortest.Installation) {
	t.Helper()
	file, err := os.ReadFile("../store/testdata/format2.db")
	hostMust(t, err)
	b.WriteFile("data/soldoor.db", string(file))
}

// makeLarge gives a database a size at which doors leave their work to another process.
func makeLarge(t *testing.T, b *doortest.Installation) {
	t.Helper()
	db := openDoorDatabase(t, b)
	defer db.Close()
	_, err := db.Exec("CREATE TABLE filler AS SELECT zeroblob(6e6)")
	hostMust(t, err)
}

// holdUpgrade stands for another process that is in mid-upgrade.
func holdUpgrade(t *testing.T, b *doortest.Installation) (release func()) {
	t.Helper()
	release, err := backup.HoldOff(t.Context(), b.Data, func() {})
	hostMust(t, err)
	t.Cleanup(release)
	return release
}

func copiesOf(t *testing.T, b *doortest.Installation, kind string) []string {
	t.Helper()
	copies, err := filepath.Glob(filepath.Join(b.Data, "backups", "soldoor-"+kind+"-*.db"))
	hostMust(t, err)
	return copies
}

func formatOfFile(t *testing.T, file string) int {
	t.Helper()
	db, err := sql.Open("sqlite", file)
	hostMust(t, err)
	defer db.Close()
	wantSound(t, db)
	return formatOf(t, db)
}

// awaitJob waits for a door's job to log its end.
func awaitJob(t *testing.T, b *doortest.Installation, words string) {
	t.Helper()
	pollUntil(t, words, func() bool {
		log, _ := os.ReadFile(filepath.Join(b.Data, "soldoor.log"))
		return bytes.Contains(log, []byte(words))
	})
}

func TestACommandCopiesBeforeItUpgradesAndSaysSo(t *testing.T) {
	t.Parallel()
	for format, give := range map[int]func(*doortest.Installation){
		1: func(b *doortest.Installation) { withFormat1(t, b, 1) },
		2: func(b *doortest.Installation) { withFormat2(t, b) },
	} {
		b := doortest.NewInstallation(t, "backup.keep = 0")
		give(b)
		asked := filepath.Join(b.Dir, "asked.db")
		chore(t, b, "backup", asked)
		chore(t, b, "check")
		if formatOfFile(t, asked) != format || formatOfFile(t, databaseOf(b)) != format {
			t.Errorf("backup or check has upgraded format %d", format)
		}

		var said strings.Builder
		who := b.Command(binary, "who")
		who.Stderr = &said
		out, err := who.Output()
		hostMust(t, err)
		kept := copiesOf(t, b, "before-upgrade")
		if len(kept) != 1 || formatOfFile(t, kept[0]) != format {
			t.Fatalf("the copies of format %d are %v", format, kept)
		}
		if !strings.Contains(said.String(), "step 1 of") || !strings.Contains(said.String(), kept[0]) {
			t.Errorf("stderr has %q", &said)
		}
		if bytes.Contains(out, []byte("upgrad")) {
			t.Errorf("stdout has %q", out)
		}
		wantInDoorDatabase(t, b, "PRAGMA user_version", store.NewestFormat)
	}
}

func TestCheckDoesNotJudgeALeagueBeforeTheUpgrade(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, `league.listen = "127.0.0.1:0"`)
	withFormat2(t, b)
	out, err := b.Command(binary, "check").CombinedOutput()
	hostMust(t, err)
	if bytes.Contains(out, []byte("no league's hub")) {
		t.Errorf("check has said:\n%s", out)
	}
}

func TestNoCopyMeansNoUpgrade(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "backup.dir = 'sysop.toml/backups'")
	withFormat2(t, b)
	out, err := b.Command(binary, "who").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "set dir under [backup]") {
		t.Errorf("who ended with %v: %s", err, out)
	}
	n := startDoor(t, b, connectBack(t), b.WriteDrop(doorAda), doortest.CP437())
	n.WaitFor("The game cannot start")
	wantInDoorDatabase(t, b, "PRAGMA user_version", 2)
}

func TestADoorsCallerIsToldOfAnUpgradeAndWaits(t *testing.T) {
	t.Parallel()
	onEveryHostLine(t, func(t *testing.T, open func(testing.TB) hostLine) {
		b := doortest.NewInstallation(t, "")
		withFormat2(t, b)
		release := holdUpgrade(t, b)
		l, drop := open(t), doorAda
		drop.Socket = l.handle
		n := startDoor(t, b, l, b.WriteDrop(drop), doortest.CP437())
		n.WaitFor(beingUpgraded)
		release()
		n.WaitMenu()
		n.exitTime(doorHangUps["EOF"])
	})
}

func TestAnUpgradeOutlivesTheCallThatBeganIt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"EOF", "SIGHUP"} {
		b := doortest.NewInstallation(t, "")
		withFormat2(t, b)
		makeLarge(t, b)
		release := holdUpgrade(t, b)
		l, drop := hostSocket(t, false, hostLine{handle: lentSocket}), doorAda
		drop.Socket = l.handle
		n := startDoor(t, b, l, b.WriteDrop(drop), doortest.CP437())
		n.WaitFor(beingUpgraded)
		n.exitTime(doorHangUps[name])
		// The job is still waiting, and must not have the caller's socket.
		l.socket.Close()
		n.WaitClosed()
		release()
		awaitJob(t, b, "database upgraded")
		wantInDoorDatabase(t, b, "PRAGMA user_version", store.NewestFormat)
	}
}

func TestAServersCallersAreToldOfAnUpgradeAndWait(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withFormat2(t, b)
	release := holdUpgrade(t, b)
	ports := []*net.TCPListener{hostListener(t), hostListener(t)}
	telnet, web := ports[0].Addr().String(), ports[1].Addr().String()
	for _, port := range ports {
		port.Close()
	}
	serve := b.Command(binary, "serve", "--listen", telnet, "--web", web)
	hostMust(t, serve.Start())
	t.Cleanup(func() { _ = serve.Wait() }) // the test's end has killed it

	var page []byte
	pollUntil(t, "the web port", func() bool {
		answer, err := http.Get("http://" + web)
		if err != nil {
			return false
		}
		defer answer.Body.Close()
		page, _ = io.ReadAll(answer.Body)
		return true
	})
	if !bytes.Contains(page, []byte(beingUpgraded)) {
		t.Errorf("a browser gets %q", page)
	}
	conn, err := net.Dial("tcp", telnet)
	hostMust(t, err)
	c := doortest.NewTelnetCaller(t, conn, doortest.CP437())
	defer c.HangUp()
	c.WaitFor(beingUpgraded)
	release()
	c.Guest()
}

// The statements are those of format 2's program.
func TestAnOldProgramThatIsStillRunningIsRefused(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withFormat2(t, b)
	old := openDoorDatabase(t, b)
	const move = "UPDATE games SET clock = clock + 1"
	_, err := old.Exec("PRAGMA journal_mode = WAL; " + move)
	hostMust(t, err)
	chore(t, b, "who")
	if _, err := old.Exec(move); err == nil {
		t.Error("it can still move")
	}
	wantInDoorDatabase(t, b, "SELECT closed LIKE '%upgraded%' FROM installation", 1)
	wantInDoorDatabase(t, b, "SELECT count(*) FROM notices WHERE kind = 'end' AND player = 0 AND call = 0", 1)
}

func TestTheDaysFirstDoorOrServerMakesOneBackup(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	wantCheck := func(words string) {
		t.Helper()
		if out, err := b.Command(binary, "check").CombinedOutput(); err != nil || !bytes.Contains(out, []byte(words)) {
			t.Errorf("check ended with %v, and lacks %q: %s", err, words, out)
		}
	}
	wantCheck("Last daily backup: none yet")
	s := b.Serve(binary)
	made := s.WaitLog(`daily backup made" file=(\S+)`)[1]
	hostMust(t, s.Stop())
	wantCheck(made)

	hostMust(t, os.Remove(made))
	nodes := adaOnTwoNodes(t, b)
	pollUntil(t, "a door's backup", func() bool { return len(copiesOf(t, b, "daily")) > 0 })
	for _, n := range nodes {
		n.exitTime(doorHangUps["EOF"])
	}
	if copies := copiesOf(t, b, "daily"); len(copies) != 1 {
		t.Errorf("the copies are %v", copies)
	}
}

func TestALargeBackupOutlivesTheCallThatBeganIt(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "backup.keep = 0")
	hostMust(t, b.Serve(binary).Stop())
	makeLarge(t, b)
	b.Configure("")
	n := enterDoor(t, b, hostPipes(t), doorAda)
	n.exitTime(doorHangUps["SIGHUP"])
	awaitJob(t, b, "daily backup made")
	if copies := copiesOf(t, b, "daily"); len(copies) != 1 || formatOfFile(t, copies[0]) != store.NewestFormat {
		t.Errorf("the copies are %v", copies)
	}
}

func TestAnUpgradeIsToldOfByHTTPS(t *testing.T) {
	t.Parallel()
	b, address := doortest.NewInstallation(t, ownFiles), doortest.FreeAddress(t)
	client := clientOf(address, newKeyPair(t, 60).install(b).certificate)
	withFormat2(t, b)
	release := holdUpgrade(t, b)
	serve := b.Command(binary, "serve", "--listen", "127.0.0.1:0", "--web", address)
	hostMust(t, serve.Start())
	t.Cleanup(func() { _ = serve.Wait() }) // the test's end has killed it
	awaitAnswer(t, client, "https://cards.test/", beingUpgraded)
	wantAnswer(t, client, "http://cards.test/healthz", "503 Service Unavailable")
	release()
	awaitAnswer(t, client, "https://cards.test/healthz", "200 OK")
}
