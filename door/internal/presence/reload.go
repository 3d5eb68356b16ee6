package presence

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/store"
)

const (
	answerLimit = 15 * time.Second
	// straggleLimit follows the first answer. A server that was killed is still
	// listed for a while, and gives none.
	straggleLimit = 2 * time.Second
)

// Reloaded is what came of a server's reading its settings again.
type Reloaded struct {
	File             string
	Applied, Restart []string // the keys that have changed
	Fault            string   // why the old settings stay, if they do
}

// Serve lists the process as a server, which calls reload when it is asked to.
func (p *Process) Serve(reload func() Reloaded) {
	p.reload.Store(&reload)
	p.run()
	// A reload may follow as soon as the ports are open. The next beat reports any fault.
	_ = p.write()
}

func (p *Process) answer(request store.Notice, r Reloaded) {
	text, _ := json.Marshal(r) // strings cannot fail
	// The others must not be warned of settings that are no longer in force.
	err := p.write()
	if err == nil {
		answer := store.Notice{Kind: store.NoticeReloaded, Sender: request.ID, Text: string(text)}
		_, err = p.store.Notices.Post(answer)
	}
	if err != nil {
		p.log.Error("storage fault", "cause", err)
	}
}

var errNoServer = errors.New(`no "soldoor serve" is running on this data folder, ` +
	"and a door needs no reload: it reads the settings at each call")

// Reload asks every server on a database to read its settings again, and waits
// for their answers.
func Reload(db *store.Store) ([]Reloaded, error) {
	processes, err := db.Presence.Processes()
	if err != nil {
		return nil, err
	}
	servers := slices.DeleteFunc(processes, func(p store.Process) bool { return !p.Serves })
	if len(servers) == 0 {
		return nil, errNoServer
	}
	request, err := db.Notices.Post(store.Notice{Kind: store.NoticeReload})
	if err != nil {
		return nil, err
	}
	var answers []Reloaded
	giveUp := time.Now().Add(answerLimit)
	for len(answers) < len(servers) && time.Now().Before(giveUp) {
		time.Sleep(readEvery / 10)
		soFar := len(answers)
		if answers, err = answersTo(db, request); err != nil {
			return nil, err
		}
		if len(answers) > soFar {
			giveUp = time.Now().Add(straggleLimit)
		}
	}
	if len(answers) == 0 {
		const cure = "see that it is still running, and look in its log"
		return nil, fmt.Errorf("serve has not answered in %v: %s", answerLimit, cure)
	}
	return answers, nil
}

func answersTo(db *store.Store, request int64) ([]Reloaded, error) {
	notices, err := db.Notices.After(request)
	var answers []Reloaded
	for _, n := range notices {
		if n.Kind != store.NoticeReloaded || n.Sender != request {
			continue
		}
		var answer Reloaded
		if json.Unmarshal([]byte(n.Text), &answer) == nil {
			answers = append(answers, answer)
		}
	}
	return answers, err
}
