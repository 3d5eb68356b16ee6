package account

import (
	"errors"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// A bbs plays a story of calls, an hour apart.
type bbs struct {
	*Service
	t      *testing.T
	clock  *time.Time
	people map[string]Profile // by a name that only the story knows
	// describe adds what the drop file says besides an alias and a number.
	describe func(caller *line.Caller, person string)
}

var hosts = map[string]func(*line.Caller, string){
	"real names":    func(c *line.Caller, person string) { c.RealName = person + " Example" },
	"one real name": func(c *line.Caller, _ string) { c.RealName = "Real Name" },
	"no real names": func(*line.Caller, string) {},
	"Mystic":        func(c *line.Caller, _ string) { c.UniqueNames = true },
}

// tell plays steps that are parted by commas:
//
//	Carol 3          Carol calls as user 3, and must reach a record that is hers alone
//	Troll/Imp 2      Troll calls under the alias Imp
//	refused Troll 2  the call must be refused
//	old Dave 3       a release that knew no packs makes a record
//	ban Troll
func (b *bbs) tell(story string) {
	b.t.Helper()
	for step := range strings.SplitSeq(story, ", ") {
		*b.clock = b.clock.Add(time.Hour)
		switch words := strings.Fields(step); words[0] {
		case "ban":
			want(b.t, nil)(Profile{}, b.store.Players.SetBanned(b.people[words[1]].ID, true))
		case "old":
			id := store.HostIdentity("bbs", Fold(words[1]), words[2])
			b.meet(words[1], want(b.t, nil)(b.store.Players.Add(id, words[1], "", *b.clock)))
		case "refused":
			if _, _, err := b.call(words[1], words[2]); !errors.Is(err, ErrBanned) {
				b.t.Fatalf("%s: got %v", step, err)
			}
		default:
			person, who, err := b.call(words[0], words[1])
			if err != nil {
				b.t.Fatalf("%s: %v", step, err)
			}
			b.meet(person, who)
			for other, theirs := range b.people {
				if (theirs.ID == who.ID) != (other == person) {
					b.t.Fatalf("%s reached #%d, and %s has #%d", step, who.ID, other, theirs.ID)
				}
			}
		}
	}
}

func (b *bbs) meet(person string, who Profile) {
	if _, known := b.people[person]; !known {
		b.people[person] = who
	}
}

func (b *bbs) call(personAndAlias, user string) (person string, who Profile, err error) {
	person, alias, hasAlias := strings.Cut(personAndAlias, "/")
	if !hasAlias {
		alias = person
	}
	caller := line.Caller{Realm: "bbs", Name: alias, User: user}
	b.describe(&caller, person)
	who, err = b.Vouched(caller)
	return person, who, err
}

func (b *bbs) advice() (all []string) {
	players, err := b.store.Players.All()
	for _, who := range players {
		advice, fault := b.Advice(who)
		if err = errors.Join(err, fault); advice != "" {
			all = append(all, advice)
		}
	}
	if err != nil {
		b.t.Fatal(err)
	}
	return all
}

func newBBS(t *testing.T, host string) *bbs {
	s, clock := newService(t)
	return &bbs{Service: s, t: t, clock: clock, people: map[string]Profile{}, describe: hosts[host]}
}

func TestAPackMovesNoBanAndNoRecord(t *testing.T) {
	const (
		before  = "Troll 2, Carol 3, Dave 4, ban Troll, "
		upgrade = "old Troll 2, old Carol 3, old Dave 4, ban Troll, "
	)
	for name, story := range map[string]string{
		"Carol first":          before + "Carol 2, Dave 3, Carol 2",
		"Dave first":           before + "Dave 3, Carol 2, Dave 3",
		"after an upgrade":     upgrade + "Carol 2, Dave 3",
		"two packs":            before + "Eve 5, Carol 2, Eve 4, Dave 2, Eve 3",
		"two packs, no call":   before + "Dave 2",
		"a newcomer":           before + "Carol 2, Dave 3, Eve 4, Dave 3",
		"the ban comes later":  "Troll 2, Carol 3, Carol 2, ban Troll, Carol 2",
		"a banned one moves":   "Ann 2, Troll 3, Dave 4, ban Troll, Dave 3, refused Troll 2, refused Troll/Imp 2",
		"into an unseen place": "old Troll 5, ban Troll, refused Troll 4, Eve 5",
		"an empty duplicate":   upgrade + "old Dave 3, Dave 3, Carol 2, Dave 3",
		"and Carol first":      upgrade + "old Dave 3, Carol 2, Dave 3",
		"two duplicates":       upgrade + "old Eve 5, old Eve 4, old Eve 3, Eve 2",
	} {
		for host := range hosts {
			t.Run(name+", "+host, func(t *testing.T) {
				b := newBBS(t, host)
				b.tell(story)
				if advice := b.advice(); advice != nil {
					t.Errorf("the advice is %q", advice)
				}
			})
		}
	}
}

func TestWhatTellsUsersApart(t *testing.T) {
	for _, c := range []struct{ name, host, story string }{
		{"namesakes, the lower first", "one real name", "Ace 2, Other/Ace 7, Ace 2, Other/Ace 7"},
		{"namesakes, the higher first", "real names", "Ace 7, Other/Ace 2, Ace 7, Other/Ace 2"},
		{"namesakes with nothing else", "no real names", "Ace 7, Other/Ace 2, Ace 7, Other/Ace 2"},
		{"namesakes spelt apart", "one real name", "Ace 7, Other/ACE 2, Ace 7"},
		{"namesakes from before", "real names", "old Ace 7, Other/Ace 2, Ace 7, Other/Ace 2"},
		{"namesakes in a pack", "real names", "Ace 3, Other/Ace 4, Other/Ace 3, Ace 2, Other/Ace 3, Ace 2"},
		{"a borrowed alias", "real names", "Troll 2, old Carol 3, ban Troll, refused Troll/Carol 2, Carol 3"},
		{"a ban outlasts an alias", "no real names", "Troll 2, ban Troll, refused Troll/Imp 2"},
		{"and a pack above it", "real names", "Troll 2, Ann 3, Dave 4, ban Troll, Dave 3, refused Troll/Imp 2"},
		{"a reused number", "real names", "Troll 2, ban Troll, Eve 2, refused Troll 2"},
		{"a move to an unseen number", "real names", "Carol 9, Carol 8, Carol 7"},
		{"the same under Mystic", "Mystic", "old Carol 9, Carol 8"},
		{"a user file put back", "real names", "Carol 9, Carol 8, Carol 9"},
	} {
		t.Run(c.name, func(t *testing.T) { newBBS(t, c.host).tell(c.story) })
	}
}

func TestADuplicateThatHoldsSomethingIsLeftForAMerge(t *testing.T) {
	b := newBBS(t, "real names")
	b.tell("old Carol 3, old Dave 4, old Dave 3, ban Carol")
	const duplicate = 3
	_, err := b.store.Records.Change(duplicate, func(r *store.Record) error {
		r.FreeGames++
		return nil
	})
	want(t, nil)(Profile{}, err)
	if _, who, err := b.call("Dave", "3"); err != nil || who.ID != duplicate {
		t.Fatalf("Dave reached #%d, %v", who.ID, err)
	}
	if advice := b.advice(); len(advice) != 1 || !strings.HasSuffix(advice[0], "merge '#2' '#3'") {
		t.Errorf("the advice is %q", advice)
	}
}
