package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"soldoor/door/internal/config"
	"soldoor/door/internal/testbuild"
)

const (
	// lookInterval is how soon a renewal, or the end of a pause, is noticed.
	lookInterval = 5 * time.Second
	// firstVisitWait is how long a handshake waits for a certificate that is on its way.
	firstVisitWait = 8 * time.Second
	requestTime    = 30 * time.Second
)

// An authority gets a certificate by ACME, which autocert then renews. Visitors never ask
// autocert themselves: each would try again, and an authority shuts out a name that keeps failing.
type authority struct {
	domain, directory string
	folder            folder
	inUse

	asking    sync.Mutex
	manager   *autocert.Manager
	underWay  chan struct{} // closed when the last look is over
	pause     time.Duration // after the last failure
	notBefore time.Time
}

func openAuthority(cfg *config.Config, log *slog.Logger) (Source, error) {
	kept, err := openFolder(cfg, log)
	if err != nil {
		return nil, err
	}
	a := &authority{domain: cfg.Web.Domain, directory: directoryOf(cfg.Web), folder: kept}
	a.log = log
	a.cure = fmt.Sprintf("see that %s leads to this machine, and that its port 443 or 80 reaches the game", a.domain)
	a.manager = a.newManager()
	if c, _ := issued(cfg); c != nil && time.Now().Before(c.Leaf.NotAfter) {
		a.set(c)
	}
	return a, nil
}

func (a *authority) newManager() *autocert.Manager {
	m := &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  a.folder,
		Client: &acme.Client{
			DirectoryURL: a.directory,
			HTTPClient:   &http.Client{Timeout: requestTime},
			UserAgent:    "soldoor",
			RetryBackoff: retrySoonOrNever,
		},
	}
	m.HTTPHandler(nil) // without this call it would not offer the challenge on port 80
	return m
}

// retrySoonOrNever gets past a stale nonce, and leaves any longer trouble to be logged.
func retrySoonOrNever(tries int, _ *http.Request, answer *http.Response) time.Duration {
	const mostTries = 5
	if tries > mostTries || answer.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(tries) * 100 * time.Millisecond
}

func (a *authority) currentManager() *autocert.Manager {
	a.asking.Lock()
	defer a.asking.Unlock()
	return a.manager
}

func (a *authority) TLS() *tls.Config {
	return &tls.Config{GetCertificate: a.forHandshake, NextProtos: []string{"http/1.1", acme.ALPNProto}}
}

// forHandshake gives the one certificate whatever name is asked for, so a probe needs none.
func (a *authority) forHandshake(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
		return a.currentManager().GetCertificate(hello)
	}
	over := a.look()
	if a.get() == nil {
		select {
		case <-over:
		case <-hello.Context().Done():
		case <-time.After(firstVisitWait):
		}
	}
	if c := a.get(); c != nil {
		return c, nil
	}
	return nil, errors.New("there is no certificate yet")
}

// InClear answers the authority's challenge, and sends nobody on to a port that cannot answer yet.
func (a *authority) InClear(next http.Handler) http.Handler {
	onceReady := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.get() != nil {
			next.ServeHTTP(w, r)
			return
		}
		a.look()
		w.Header().Set("Refresh", "5")
		w.Header().Set("Retry-After", "5")
		http.Error(w, "The game is waiting for its certificate. If this lasts, the sysop's log says why.",
			http.StatusServiceUnavailable)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.currentManager().HTTPHandler(onceReady).ServeHTTP(w, r)
	})
}

func (a *authority) Keep(ctx context.Context) {
	repeat(ctx, testbuild.Authority.Of(lookInterval), func() { a.look() })
}

// look asks autocert for its certificate, unless it is being asked or has lately failed. That may
// take minutes and cannot be cut short, so it returns a channel that is closed at the end.
func (a *authority) look() <-chan struct{} {
	a.asking.Lock()
	defer a.asking.Unlock()
	if a.underWay != nil && (!isClosed(a.underWay) || time.Now().Before(a.notBefore)) {
		return a.underWay
	}
	over, manager := make(chan struct{}), a.manager
	a.underWay = over
	go func() {
		defer close(over)
		// One kind of key serves every browser that can run the page.
		c, err := manager.GetCertificate(&tls.ClientHelloInfo{
			ServerName:   a.domain,
			CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
		})
		if err != nil {
			a.fail(err)
			return
		}
		a.set(c)
	}()
	return over
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (a *authority) fail(err error) {
	a.asking.Lock()
	defer a.asking.Unlock()
	// An authority counts failed challenges against a name, but not calls that never reached it.
	shortest, longest, cure := 2*time.Minute, time.Hour, a.cure
	if _, unreached := errors.AsType[*url.Error](err); unreached {
		shortest, longest = testbuild.Authority.Of(lookInterval), 5*time.Minute
		cure = "see that this machine can reach " + a.directory
	}
	a.pause = min(max(2*a.pause, shortest), longest)
	a.notBefore = time.Now().Add(a.pause)
	a.manager = a.newManager() // the old one would repeat its failure for a minute
	a.log.Error("cannot get a certificate", "domain", a.domain, "cause", err, "cure", cure, "again_in", a.pause)
}
