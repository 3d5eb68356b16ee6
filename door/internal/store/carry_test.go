package store

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"soldoor/door/internal/game"
)

// A story is an installation that is backed up, changed and restored.
type story struct {
	*Store
	t   *testing.T
	dir string
	now time.Time
}

func newStory(t *testing.T) *story {
	dir := t.TempDir()
	return &story{Store: openIn(t, dir), t: t, dir: dir, now: someTime}
}

func (s *story) add(id Identity, name, password string) game.PlayerID {
	s.now = s.now.Add(time.Hour)
	return must(s.Players.Add(id, name, password, s.now)).ID
}

func (s *story) account(handle string) game.PlayerID {
	return s.add(Identity{Login: handle}, handle, "old")
}

func (s *story) merge(from, into game.PlayerID) {
	must(0, s.Records.Merge(from, into, func(p Pair) (Record, []game.Result) { return p.Into, nil }))
}

func (s *story) backUp() string {
	file := filepath.Join(s.t.TempDir(), "copy.db")
	must(0, CopyInto(s.t.Context(), s.dir, file))
	return file
}

func (s *story) restore(file string) (kept string, carried Carried) {
	s.Close()
	r := must(PrepareRestore(s.dir, file))
	defer r.Close()
	kept, carried, err := r.Apply()
	must(0, err)
	s.Store = openIn(s.t, s.dir)
	return kept, carried
}

// want takes the name, the password and whether they are banned.
func (s *story) want(id Identity, want string) {
	s.t.Helper()
	got := "nobody"
	if who, err := s.Players.Find(id); err == nil {
		got = fmt.Sprint(who.Name, " ", who.PasswordHash, " ", who.Banned)
	}
	if got != want {
		s.t.Errorf("%q leads to %s, want %s", id.Login, got, want)
	}
}

func wantCarried(t *testing.T, got, want Carried) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("carried %+v\nwant    %+v", got, want)
	}
}

func TestARestoreCarriesBansPasswordsAndNames(t *testing.T) {
	s := newStory(t)
	ada, troll, rude, pardoned := s.account("ada"), s.account("troll"), s.account("rude"), s.account("pardoned")
	s.merge(s.account("ada2"), ada)
	record(s.Store, troll, classic, "2026-12-01", 900, true)
	must(0, s.Players.SetBanned(pardoned, true))
	must(0, s.Tokens.Add(Token{Hash: []byte("hash"), Player: rude, Expires: someTime.AddDate(1, 0, 0)}, 1, Span{}))
	file := s.backUp()

	must(0, s.Players.SetPasswordHash(ada, "new"))
	must(0, s.Players.SetBanned(troll, true))
	must(0, s.Players.SetBanned(pardoned, false))
	must(0, s.Players.Rename(rude, "polite", NamePublic, "polite"))
	late := HostIdentity("bbs", "late", "9")
	must(0, s.Players.SetBanned(s.add(late, "Late", ""), true))
	s.account("newcomer")

	_, carried := s.restore(file)
	wantCarried(t, carried, Carried{
		Bans: []string{"troll", "Late"}, Passwords: []string{"ada"}, Names: []string{"polite"},
		BannedAgain: []string{"pardoned"},
	})
	for login, want := range map[string]string{
		"ada": "ada new false", "ada2": "ada new false", "troll": "troll old true", "pardoned": "pardoned old true",
		"rude": "nobody", "polite": "polite old false", "newcomer": "nobody",
	} {
		s.want(Identity{Login: login}, want)
	}
	s.want(late, "Late  true")
	expectBoard(t, s.Store, classic, game.AllTime, "")
	if _, err := s.Tokens.Find([]byte("hash"), someTime); err == nil {
		t.Error("a browser is still signed in")
	}
}

func TestARestoreUndoesMergesAndDeletionsAndGivesNoAccountAway(t *testing.T) {
	s := newStory(t)
	from, into, gone := s.account("from"), s.account("into"), s.account("gone")
	file := s.backUp()
	s.merge(from, into)
	must(0, s.Players.SetPasswordHash(into, "new"))
	must(0, s.Players.SetBanned(into, true))
	must(0, s.Players.Delete(gone))
	s.add(Identity{Login: "gone"}, "gone", "a stranger's")

	_, carried := s.restore(file)
	both := []string{"from", "into"}
	wantCarried(t, carried, Carried{Bans: both, Passwords: both, Undeleted: []string{"gone"}, Unmerged: both[:1]})
	s.want(Identity{Login: "from"}, "from new true")
	s.want(Identity{Login: "gone"}, "gone old true")
}

func TestARestoreKeepsAWithdrawnNameAndAPacksNumbers(t *testing.T) {
	s := newStory(t)
	first, second := HostIdentity("bbs", "ann", "3"), HostIdentity("bbs", "ann", "2")
	ann := s.add(first, "Ann Smith", "")
	s.add(second, "Another Ann", "")
	must(0, s.Players.SetName(ann, "Ann Smith", NameShown))
	file := s.backUp()
	must(0, s.Players.SetName(ann, "Queen", NameAnswered))
	must(0, s.HostUsers.Renumber(must(s.Players.Find(second)), "1", "2"))
	must(0, s.HostUsers.Renumber(must(s.Players.Find(first)), "2", "3"))

	s.restore(file)
	s.want(second, "Queen  false")
	s.want(HostIdentity("bbs", "ann", "1"), "Another Ann  false")
	if naming := must(s.Players.Find(second)).Naming; naming != NameAnswered {
		t.Errorf("her name is %s", naming)
	}
}

func TestOnlyBansAreCarriedFromAnOlderOrAnotherDatabase(t *testing.T) {
	s := newStory(t)
	ada := s.account("ada")
	s.account("troll")
	older := s.backUp()
	must(0, s.Players.SetPasswordHash(ada, "new"))
	file := s.backUp()

	s.Close()
	must(0, os.Rename(older, filepath.Join(s.dir, FileName)))
	s.restore(file)
	s.want(Identity{Login: "ada"}, "ada new false")

	fresh := newStory(t)
	fresh.add(Identity{Login: "ada"}, "ada", "a stranger's")
	must(0, fresh.Players.SetBanned(fresh.account("troll"), true))
	fresh.restore(file)
	fresh.want(Identity{Login: "ada"}, "ada new false")
	fresh.want(Identity{Login: "troll"}, "troll old true")
}

func TestARestoreCanBeUndoneAndKeepsWhatCameAfterIt(t *testing.T) {
	s := newStory(t)
	ada := s.account("ada")
	file := s.backUp()
	s.account("bob")
	kept, _ := s.restore(file)
	must(0, s.Players.SetPasswordHash(ada, "new"))
	must(0, s.Players.SetBanned(s.account("cy"), true))
	s.restore(kept)
	for login, want := range map[string]string{"ada": "ada new false", "bob": "bob old false", "cy": "cy old true"} {
		s.want(Identity{Login: login}, want)
	}
}

func TestARestoreCarriesWhatADamagedDatabaseStillHas(t *testing.T) {
	for name, spoil := range map[string]func(file []byte) []byte{
		"cut short": func(file []byte) []byte { return file[:len(file)-4096] },
		"ruined":    func([]byte) []byte { return []byte("rubbish") },
	} {
		s := newStory(t)
		troll := s.account("troll")
		file := s.backUp()
		must(0, s.Players.SetBanned(troll, true))
		must(0, s.exec(survivesKill, "CREATE TABLE filler AS SELECT zeroblob(1e5)"))
		s.Close()
		path := filepath.Join(s.dir, FileName)
		must(0, os.WriteFile(path, spoil(must(os.ReadFile(path))), 0o600))
		want := Carried{Unread: true}
		if name == "cut short" {
			want.Bans = []string{"troll"}
		}
		_, carried := s.restore(file)
		wantCarried(t, carried, want)
	}
}

func TestARestoreCarriesBetweenAnyTwoFormats(t *testing.T) {
	for _, old := range []string{"testdata/format1.db", "testdata/format2.db"} {
		for _, upgraded := range []bool{false, true} {
			s := newStory(t)
			s.Close()
			path := filepath.Join(s.dir, FileName)
			must(0, os.WriteFile(path, must(os.ReadFile(old)), 0o600))
			if upgraded {
				openIn(t, s.dir).Close()
			}
			execIn(t, s.dir, "UPDATE players SET banned = 1, password = 'new' WHERE login = 'zoë'")
			_, carried := s.restore(old)
			wantCarried(t, carried, Carried{Bans: []string{"Zoë"}, Passwords: []string{"Zoë"}})
			s.want(Identity{Login: "zoë"}, "Zoë new true")
		}
	}
}

func TestARestoreCarriesALeaguesRemovalsAndInvitations(t *testing.T) {
	s := newStory(t)
	secrets := HubSecrets{Seed: []byte("seed"), Certificate: []byte("c"), PrivateKey: []byte("k")}
	must(0, s.Hub.Found(Membership{Name: "Owls", BBS: "Hub", Address: "hub:1"}, secrets, "2026-12-01", nil))
	admit := func(name string, id int64) {
		must(0, s.Hub.Invite(name, []byte(name)))
		must(0, s.Hub.Admit(id, []byte(name), []byte(name+"'s key")))
	}
	admit("Cheat", 2)
	must(0, s.Hub.Invite("Leaky", []byte("leaked")))
	file := s.backUp()
	must(0, s.Hub.Dismiss(2, game.BBSRemoved))
	must(0, s.Hub.Invite("Leaky", []byte("fresh")))
	admit("Late", 4)

	_, carried := s.restore(file)
	wantCarried(t, carried, Carried{Removals: []string{"Cheat"}, Invitations: []string{"Leaky", "Late"}})
	cheat, late := must(s.Hub.BBSWithKey([]byte("Cheat's key"))), must(s.Hub.BBSWithKey([]byte("Late's key")))
	if cheat.State != game.BBSRemoved || late.State != game.BBSMember {
		t.Errorf("the BBSes are %+v and %+v", cheat, late)
	}
	must(s.Hub.InvitedBBS([]byte("fresh"), nil))
	_, err := s.Hub.InvitedBBS([]byte("leaked"), nil)
	wantError(t, err, ErrNotFound.Error())
}

func execIn(t *testing.T, dir, script string) {
	t.Helper()
	must(0, withExisting(dir, func(conn *sql.Conn) error {
		_, err := conn.ExecContext(t.Context(), script)
		return err
	}))
}
