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
		_, err = p.store.Notices.Post(store.Notice{Kind: store.NoticeReloaded, Sender: request.ID, Text: string(text)})
	}
	if err != nil {
		p.log.Error("storage fault", "cause", err)
	}
}

// Reload asks every server on a database to read its settings again, and waits
// for their answers.
func Reload(db *store.Store) (answers []Reloaded, err error) {
	processes, err := db.Presence.Processes()
	if err != nil {
		return nil, err
	}
	servers := len(slices.DeleteFunc(processes, func(p store.Process) bool { return !p.Serves }))
	if servers == 0 {
		return nil, errors.New("no \"soldoor serve\" is running on this data folder, and a door needs no reload: it reads the settings at each call")
	}
	request, err := db.Notices.Post(store.Notice{Kind: store.NoticeReload})
	if err != nil {
		return nil, err
	}
	for last, giveUp := request, time.Now().Add(answerLimit); len(answers) < servers && time.Now().Before(giveUp); {
		time.Sleep(readEvery / 10)
		notices, err := db.Notices.After(last)
		if err != nil {
			return nil, err
		}
		for _, n := range notices {
			var r Reloaded
			if last = n.ID; n.Kind == store.NoticeReloaded && n.Sender == request && json.Unmarshal([]byte(n.Text), &r) == nil {
				answers, giveUp = append(answers, r), time.Now().Add(straggleLimit)
			}
		}
	}
	if len(answers) == 0 {
		return nil, fmt.Errorf("serve has not answered in %v: see that it is still running, and look in its log", answerLimit)
	}
	return answers, nil
}
