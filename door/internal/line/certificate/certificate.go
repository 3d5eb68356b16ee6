// Package certificate has the web port's certificate: from the sysop's files, or from an authority.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"soldoor/door/internal/config"
)

// A Source keeps a certificate up to date.
type Source interface {
	// TLS returns the settings for a handshake.
	TLS() *tls.Config
	// InClear puts what the source has to say by plain HTTP in front of a handler.
	InClear(next http.Handler) http.Handler
	// Keep looks after the certificate until ctx ends, so that no visitor need come first.
	Keep(ctx context.Context)
}

// Open returns the source that the settings ask for, or nil if they ask for no HTTPS. It calls nobody.
func Open(cfg *config.Config, log *slog.Logger) (Source, error) {
	switch {
	case cfg.Web.Domain != "":
		return openAuthority(cfg, log)
	case cfg.Web.Certificate != "":
		return openFiles(cfg.Web, log)
	}
	return nil, nil
}

// Stored returns the certificate that is on the disk, or nil if there is none to expect yet.
func Stored(cfg *config.Config) (*tls.Certificate, error) {
	switch {
	case cfg.Web.Domain != "":
		return issued(cfg)
	case cfg.Web.Certificate != "":
		texts, err := readPair(cfg.Web)
		if err != nil {
			return nil, err
		}
		return texts.parse(cfg.Web)
	}
	return nil, nil
}

// Overdue returns a warning if a certificate is out of date, or should have been renewed by now.
func Overdue(leaf *x509.Certificate, now time.Time) string {
	// Renewal is usual with a third of its life left, or 30 days.
	margin := min(leaf.NotAfter.Sub(leaf.NotBefore)/4, 21*24*time.Hour)
	end := leaf.NotAfter.Format(time.DateOnly)
	switch {
	case now.After(leaf.NotAfter):
		return fmt.Sprintf("the web certificate ran out on %s, so browsers refuse the page", end)
	case now.Add(margin).After(leaf.NotAfter):
		return fmt.Sprintf("the web certificate runs out on %s, and has not been renewed", end)
	}
	return ""
}

// inUse is the last good certificate. It tells the log of a new one, and each day of one that is overdue.
type inUse struct {
	log  *slog.Logger
	cure string // for one that is overdue

	mu          sync.Mutex
	certificate *tls.Certificate
	warned      time.Time
}

func (u *inUse) get() *tls.Certificate {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.certificate
}

func (u *inUse) set(c *tls.Certificate) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.certificate == nil || !u.certificate.Leaf.Equal(c.Leaf) {
		u.log.Info("certificate in use", "names", c.Leaf.DNSNames, "until", c.Leaf.NotAfter)
		u.warned = time.Time{}
	}
	u.certificate = c
	if warning := Overdue(c.Leaf, time.Now()); warning != "" && time.Since(u.warned) > 24*time.Hour {
		u.log.Warn(warning, "cure", u.cure)
		u.warned = time.Now()
	}
}

// repeat calls a function at once, and then at intervals until ctx ends.
func repeat(ctx context.Context, interval time.Duration, do func()) {
	for ctx.Err() == nil {
		do()
		select {
		case <-ctx.Done():
		case <-time.After(interval):
		}
	}
}
