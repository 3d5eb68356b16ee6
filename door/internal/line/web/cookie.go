package web

import (
	"crypto/rand"
	"io"
	"maps"
	"net/http"
	"sync"
	"time"
)

const (
	cookieName = "soldoor"
	// cookieAddress is beside the page. A cookie with no path of its own is then confined
	// to the game's, under whatever prefix a proxy has given that.
	cookieAddress = "/session"
	cookieLife    = 30 * 24 * time.Hour

	grantLife    = time.Minute
	longestGrant = 64
)

// grants are the tokens that pages have yet to fetch. A sign-in comes by the socket, which
// cannot set a cookie. The zero value is ready for use.
type grants struct {
	mu     sync.Mutex
	byWord map[string]grant

	revoked sync.Map // has the tokens of those who have just signed out
}

type grant struct {
	token   string
	lasting bool
	until   time.Time
}

func (g *grants) add(token string, lasting bool) (word string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.byWord == nil {
		g.byWord = map[string]grant{}
	}
	now := time.Now()
	maps.DeleteFunc(g.byWord, func(_ string, old grant) bool { return now.After(old.until) })
	word = rand.Text()
	g.byWord[word] = grant{token: token, lasting: lasting, until: now.Add(grantLife)}
	return word
}

func (g *grants) take(word string) (found grant, good bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	found = g.byWord[word]
	delete(g.byWord, word)
	return found, time.Now().Before(found.until)
}

func (p page) Revoke(token string) {
	if token != "" {
		p.grants.revoked.Store(token, true)
		time.AfterFunc(grantLife, func() { p.grants.revoked.Delete(token) })
	}
}

func (g *grants) hasRevokedCookie(r *http.Request) bool {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return false
	}
	_, revoked := g.revoked.Load(cookie.Value)
	return revoked
}

// serveCookie sets the cookie for a grant. For none it clears one whose owner has signed out:
// a browser's tabs share it, and the one that has quit may be a guest's, or another account's.
func (s *Site) serveCookie(w http.ResponseWriter, r *http.Request, v visitor) {
	word, err := io.ReadAll(http.MaxBytesReader(w, r.Body, longestGrant))
	if err != nil {
		http.Error(w, "That is too long for a grant.", http.StatusRequestEntityTooLarge)
		return
	}
	granted, good := s.grants.take(string(word))
	cookie := &http.Cookie{
		Name:     cookieName,
		Value:    granted.token,
		HttpOnly: true,
		Secure:   v.encrypted,
		SameSite: http.SameSiteStrictMode,
	}
	switch {
	case len(word) == 0 && !s.grants.hasRevokedCookie(r):
		w.WriteHeader(http.StatusNoContent)
		return
	case len(word) == 0:
		cookie.MaxAge = -1
	case !good:
		http.Error(w, "That grant has been used, or is too old.", http.StatusForbidden)
		return
	case granted.lasting:
		cookie.MaxAge = int(cookieLife / time.Second)
	}
	http.SetCookie(w, cookie)
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(http.StatusNoContent)
}
