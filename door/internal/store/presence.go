package store

import (
	"database/sql"
	"time"

	"soldoor/door/internal/game"
)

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

// Beat says that a process is running, and which of its calls have changed or ended.
func (s *Store) Beat(p Process, changed []Call, ended []int64) error {
	return s.write(survivesKill, func(t *tx) error {
		now := time.Now()
		_, err := t.exec(`INSERT INTO processes VALUES (?1, ?2, ?3, ?4, ?5)
			ON CONFLICT DO UPDATE SET beat = ?2, serves = ?3, zone = ?4, deal_file = ?5`, p.ID, now.UnixNano(), p.Serves, p.Zone, p.DealFile)
		for i := 0; i < len(changed) && err == nil; i++ {
			c := changed[i]
			_, err = t.exec("REPLACE INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
				c.ID, p.ID, c.Begun.UnixNano(), c.Way, c.Node, c.Address, c.Player, c.Name, c.Doing)
		}
		for i := 0; i < len(ended) && err == nil; i++ {
			_, err = t.exec("DELETE FROM calls WHERE id = ?", ended[i])
		}
		return err
	})
}

// RemoveProcess takes a process and its calls away, and those that died long ago.
func (s *Store) RemoveProcess(id int64) error {
	return s.exec(survivesKill, "DELETE FROM processes WHERE id = ? OR beat < ?", id, time.Now().Add(-forgetAfter).UnixNano())
}

// running also doubts a beat from the future, left before the clock was put back.
const running = " WHERE abs(beat - ?) < ? "

func loadProcesses(q querier) ([]Process, error) {
	return all(q, func(rows *sql.Rows, p *Process) error {
		return rows.Scan(&p.ID, &p.Serves, &p.Zone, &p.DealFile)
	}, "SELECT id, serves, zone, deal_file FROM processes"+running, time.Now().UnixNano(), ProcessExpiry)
}

// Processes returns those that are running.
func (s *Store) Processes() ([]Process, error) { return loadProcesses(s.db) }

// Calls returns those of every running process, oldest first.
func (s *Store) Calls() ([]Call, error) {
	return all(s.db, func(rows *sql.Rows, c *Call) error {
		var begun int64
		err := rows.Scan(&c.ID, &begun, &c.Way, &c.Node, &c.Address, &c.Player, &c.Name, &c.Doing)
		c.Begun = time.Unix(0, begun)
		return err
	}, `SELECT c.id, begun, way, node, address, player, ifnull(p.name, c.name), doing
		FROM processes JOIN calls c ON process = processes.id LEFT JOIN players p ON p.id = player`+running+"ORDER BY begun",
		time.Now().UnixNano(), ProcessExpiry)
}

func loadClosed(q querier) (string, error) {
	return one(q, scalar[string], "SELECT closing_words FROM installation")
}

// Closed returns the words that turn callers away, which are none while the game is open.
func (s *Store) Closed() (string, error) { return loadClosed(s.db) }
