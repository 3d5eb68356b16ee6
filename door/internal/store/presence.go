package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Presence is which processes are running, and who is on each.
type Presence struct{ *database }

const (
	// ProcessExpiry is how long a process counts as running after its last beat.
	ProcessExpiry = 45 * time.Second
	// forgetAfter is when a silent process's rows and old notices are deleted.
	forgetAfter = 24 * time.Hour
)

// A Process is a door, a server or a game at a terminal.
type Process struct {
	ID             int64
	Serves         bool
	Zone, DealFile string
}

// A Call is a caller who is on.
type Call struct {
	ID                 int64
	Begun              time.Time
	Way, Node, Address string
	Player             game.PlayerID // zero for a guest, and before the sign-in
	Name, Doing        string
}

type callRow struct {
	Call
	Process, Begun int64
}

func (r callRow) value() (Call, error) {
	c := r.Call
	c.Begun = time.Unix(0, r.Begun)
	return c, nil
}

const replaceCall = `REPLACE INTO calls (id, process, begun, way, node, address, player, name, doing)
	VALUES (:id, :process, :begun, :way, :node, :address, :player, :name, :doing)`

// Beat says that a process is running, and which of its calls have changed or ended.
func (s Presence) Beat(p Process, changed []Call, ended []int64) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		w.exec(`INSERT INTO processes (id, beat, serves, zone, deal_file) VALUES (?1, ?2, ?3, ?4, ?5)
			ON CONFLICT DO UPDATE SET beat = ?2, serves = ?3, zone = ?4, deal_file = ?5`,
			p.ID, time.Now().UnixNano(), p.Serves, p.Zone, p.DealFile)
		for _, c := range changed {
			if w.err == nil {
				_, w.err = put(t, replaceCall, callRow{Call: c, Process: p.ID, Begun: c.Begun.UnixNano()})
			}
		}
		for _, call := range ended {
			w.exec("DELETE FROM calls WHERE id = ?", call)
		}
		return w.err
	})
}

// RemoveProcess takes a process and its calls away, and those that died long ago.
func (s Presence) RemoveProcess(id int64) error {
	longAgo := time.Now().Add(-forgetAfter)
	return s.exec(survivesKill, "DELETE FROM processes WHERE id = ? OR beat < ?", id, longAgo.UnixNano())
}

// running also doubts a beat from the future, left before the clock was put back.
const running = " WHERE abs(beat - ?) < ? "

func loadProcesses(q querier) ([]Process, error) {
	const query = "SELECT id, serves, zone, deal_file FROM processes" + running
	return all[Process](q, query, time.Now().UnixNano(), ProcessExpiry)
}

// Processes returns those that are running.
func (s Presence) Processes() ([]Process, error) { return loadProcesses(s.readers) }

// Calls returns those of every running process, oldest first.
func (s Presence) Calls() ([]Call, error) {
	const query = `SELECT c.id, begun, way, node, address, player, ifnull(p.name, c.name) AS name, doing
		FROM processes JOIN calls c ON process = processes.id LEFT JOIN players p ON p.id = player` +
		running + "ORDER BY begun"
	return allOf[callRow](s.readers, query, time.Now().UnixNano(), ProcessExpiry)
}
