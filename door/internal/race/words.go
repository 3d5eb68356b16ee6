package race

import (
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Brief returns how the race stands, in a few words for a list.
func (s Seen) Brief() string {
	score := fmt.Sprint(s.Me.CardsUp, "-", s.Rival.CardsUp)
	switch order, decidedBy := compare(s.Me, s.Rival); {
	case decidedBy == byAbsence:
		score = "by default"
	case decidedBy == byTime && order != 0:
		score = "on time"
	}
	if s.Rated {
		score += fmt.Sprintf(" %+d", s.Gain)
	}
	switch s.Phase() {
	case Playing:
		return "under way"
	case Invited:
		return "challenges you"
	case ToPlay:
		return s.briefToPlay()
	case Following:
		return "still racing"
	case Awaiting:
		return "yet to play"
	case Victory:
		return "won " + score
	case Defeat:
		return "lost " + score
	case DeadHeat:
		return "tied " + score
	}
	if cause := s.race.Cause; cause != Closed && cause != Merged && cause != "" {
		return string(cause)
	}
	return "called off"
}

func (s Seen) briefToPlay() string {
	if s.Rival.Stage == Waiting {
		return "yet to answer"
	}
	return "your turn"
}

// Headline returns how the race stands, for the top of its own screen.
func (s Seen) Headline() string {
	if s.Phase() == ToPlay && s.Rival.Stage == Waiting {
		return "Your challenge is sent"
	}
	return [...]string{
		Playing:   "Your race is running",
		Invited:   "You are challenged",
		ToPlay:    "Your half is to play",
		Following: "You have finished",
		Awaiting:  "You have finished",
		Victory:   "You won the race!",
		Defeat:    "You lost the race",
		DeadHeat:  "A dead heat",
		CalledOff: "The race is off",
	}[s.Phase()]
}

// Account says what the race waits for, or why it has ended as it has. It names no key.
func (s Seen) Account(zone *time.Location) game.News {
	return game.News{Text: s.account(zone), Names: map[game.PlayerID]string{s.Rival.ID: s.Rival.Name}}
}

func (s Seen) account(zone *time.Location) string {
	rival, until := s.rival(), s.Made.Add(AnswerTime).In(zone).Format("Monday 15:04")
	switch phase := s.Phase(); {
	case phase == Playing:
		return "Your race against " + rival + " is running, and its clock does not stop."
	case phase == Invited:
		return rival + " challenges you. You have until " + until + " to answer."
	case phase == Following:
		return rival + " is still racing."
	case phase == CalledOff:
		return s.causeInWords()
	case !s.IsOpen():
		return s.resultInWords()
	case s.Kind != Challenge:
		return "Your race against " + rival + " is ready."
	case s.Asked:
		return rival + " has until " + until + " to play, or loses."
	case s.Rival.Stage == Waiting:
		return "You have challenged " + rival + ", who has until " + until + " to answer."
	}
	return rival + " has accepted. Play your half by " + until + ", or lose."
}

// rival returns a mention, unless there is no player to mention.
func (s Seen) rival() string {
	switch {
	case s.Rival.Gone:
		return "a former player"
	case s.Rival.ID == 0:
		return s.Rival.Name
	}
	return game.Mention(s.Rival.ID)
}

func (s Seen) resultInWords() string {
	how, want := "tied a race with", 0
	switch s.Phase() {
	case Victory:
		how, want = "won a race against", 1
	case Defeat:
		how, want = "lost a race to", -1
	}
	result := fmt.Sprint("You ", how, " ", s.rival())
	order, decidedBy := compare(s.Me, s.Rival)
	if order != want {
		return result + "." // a merge under an earlier release has lost its figures
	}
	return result + s.groundInWords(order, decidedBy) + "."
}

func (s Seen) groundInWords(order int, decidedBy ground) string {
	cards := game.Plural(s.Me.CardsUp, "card", "cards")
	gap := (s.Me.Took.Truncate(tenth) - s.Rival.Took.Truncate(tenth)).Abs()
	switch {
	case decidedBy == byAbsence && order > 0:
		return ", who " + s.Rival.absenceInWords()
	case decidedBy == byAbsence:
		return ": you " + s.Me.absenceInWords()
	case decidedBy == byCards && order > 0:
		return fmt.Sprint(" with more up, ", cards, " to ", s.Rival.CardsUp)
	case decidedBy == byCards:
		return fmt.Sprint(" with fewer up, ", cards, " to ", s.Rival.CardsUp)
	case order > 0:
		return fmt.Sprintf(": %s each, and yours were up %.1f seconds sooner", cards, gap.Seconds())
	case order < 0:
		return fmt.Sprintf(": %s each, and theirs were up %.1f seconds sooner", cards, gap.Seconds())
	case s.Me.CardsUp == 0:
		return ": neither had a card up"
	}
	return ": " + cards + " each, in the same time"
}

func (s Side) absenceInWords() string {
	if s.Stage == Waiting {
		return "never played"
	}
	return "walked out"
}

func (s Seen) causeInWords() string {
	rival, mine := s.rival(), s.race.CausedBy == s.seat
	either := func(ifMine, otherwise string) string {
		if mine {
			return ifMine
		}
		return otherwise
	}
	switch s.race.Cause {
	case Declined:
		return either("You declined a challenge from "+rival+".", "Your challenge was declined by "+rival+".")
	case Withdrawn:
		return either("You withdrew your challenge to "+rival+".", "A challenge from "+rival+" was withdrawn.")
	case Expired:
		return either("Your time to race "+rival+" ran out.",
			"Your challenge to "+rival+" got no answer in three days.")
	case Closed:
		return "A race is off: the sysop closed " + either("your", "your rival's") + " account."
	case Merged:
		return "Your race with " + rival + " is off: the sysop merged " + either("your", "their") + " records."
	case Struck:
		return "Your race with " + rival + " is off: the sysop struck " + either("your", "their") + " game."
	}
	return "Your race with " + rival + " was declined, or never played."
}

// FinishInWords says how far a side has got.
func (s Side) FinishInWords() string {
	cardsUp := game.Plural(s.CardsUp, "card", "cards") + " up"
	took := fmt.Sprintf("%s.%d", game.Minutes(int(s.Took/time.Second)), s.Took%time.Second/tenth)
	switch {
	case s.Stage == Waiting:
		return "not begun"
	case s.Stage != Finished:
		return string(s.Stage)
	case s.WalkedOut:
		return "walked out, with " + cardsUp
	case s.CardsUp == 0:
		return cardsUp
	case s.CardsUp == len(engine.Deal{}):
		return "won in " + took
	}
	return cardsUp + " in " + took
}
