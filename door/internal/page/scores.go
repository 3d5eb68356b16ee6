package page

import (
	"net/http"
	"sync"
	"time"
)

// scoresLife keeps any number of readers from costing the database more than one.
const scoresLife = 2 * time.Second

type scoresCache struct {
	mu    sync.Mutex
	page  *file // nil after a fault
	until time.Time
}

func (s *Site) serveScores(w http.ResponseWriter, r *http.Request) {
	if page := s.scoresPage(); page != nil {
		w.Header().Set("Content-Security-Policy",
			"default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'")
		page.serve(w, r)
	} else {
		http.Error(w, "The scores cannot be read just now. The sysop's log says why.", http.StatusServiceUnavailable)
	}
}

func (s *Site) scoresPage() *file {
	c := &s.scores
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Now().Before(c.until) {
		return c.page
	}
	c.page = nil
	if html, err := s.Scores(); err != nil {
		s.Log.Error("cannot read the scores", "cause", err)
	} else {
		c.page = newFile("scores.html", html)
	}
	c.until = time.Now().Add(scoresLife)
	return c.page
}
