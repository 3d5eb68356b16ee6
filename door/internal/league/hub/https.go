package hub

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

const (
	// A member's requests: the burst is enough to send two months' journal again.
	requestsPerSecond = 4
	requestBurst      = 200
	mostSkew          = 24 * time.Hour
)

// A refusal is of a whole request, and its words are for the member's sysop.
type refusal struct {
	status int
	words  string
}

func (r refusal) Error() string { return r.words }

var (
	errUnknown = refusal{
		status: http.StatusUnauthorized,
		words: "the hub does not know this invitation, or has replaced it: " +
			`ask its sysop for a new one, and run "soldoor league join" with that`,
	}
	errUsed = refusal{
		status: http.StatusUnauthorized,
		words:  "another installation has used this invitation: ask the hub's sysop for a new one",
	}
	errOut = refusal{
		status: http.StatusGone,
		words:  "this BBS is no longer in the league: ask the hub's sysop for a new invitation",
	}
	errHasty = refusal{
		status: http.StatusTooManyRequests,
		words:  fmt.Sprintf("this BBS has made more than %d requests a second: wait a minute", requestsPerSecond),
	}
	errFault = refusal{
		status: http.StatusServiceUnavailable,
		words:  "the hub has a fault of its own: ask its sysop to look in the log",
	}
)

// Serve answers members on l, which it closes, until ctx ends. It calls catchUp before
// each answer, so that the results of the hub's own BBS are in it.
func (h *Hub) Serve(ctx context.Context, l net.Listener, catchUp func(context.Context)) error {
	// A scanner must not be able to fill the log.
	refusalLog := rate.NewLimiter(1, 20)
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+wire.Path, func(w http.ResponseWriter, r *http.Request) {
		h.speaker.Sign(w.Header())
		answer, err := h.answerMember(r, catchUp)
		if err == nil {
			w.Header().Set("Content-Type", "application/gzip")
			_, _ = w.Write(wire.Encode(answer)) // the member will ask again
			return
		}
		if r.Context().Err() == nil && refusalLog.Allow() {
			h.log.Warn("league request refused", "from", r.RemoteAddr, "cause", err)
		}
		why, isRefusal := errors.AsType[refusal](err)
		if !isRefusal {
			why = errFault
		}
		http.Error(w, why.words, why.status)
	})
	server := &http.Server{
		Handler:           mux,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes:    4 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       10 * time.Second,
		ErrorLog:          line.HTTPLog(h.log),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	err := server.Serve(tls.NewListener(l, &tls.Config{MinVersion: tls.VersionTLS13, GetCertificate: h.certificate}))
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// certificate is read each time, since a league may end and another begin while serve runs.
func (h *Hub) certificate(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	secrets, err := h.store.Hub.Secrets()
	return &tls.Certificate{
		Certificate: [][]byte{secrets.Certificate},
		PrivateKey:  ed25519.PrivateKey(secrets.PrivateKey),
	}, err
}

func (h *Hub) answerMember(r *http.Request, catchUp func(context.Context)) (wire.Answer, error) {
	pass := wire.ParsePass(r.Header.Get("Authorization"))
	speaker := wire.SpeakerOf(r.Header)
	// This comes before the body is read, so that a stranger's costs nothing.
	bbs, isMember, err := h.identify(pass)
	if err != nil {
		return wire.Answer{}, err
	}
	if !h.keepsPace(bbs.ID) {
		return wire.Answer{}, errHasty
	}
	request, err := h.read(r, speaker)
	if err != nil && isMember {
		err = errors.Join(err, h.store.Hub.NoteHeard(bbs.ID, h.clock.Now(), speaker.Release, err.Error()))
	}
	if err != nil {
		return wire.Answer{}, err
	}
	if !isMember && request.IsEnquiry() {
		return h.describe(r.Context(), bbs)
	}
	if !isMember {
		if err := h.admit(bbs, pass); err != nil {
			return wire.Answer{}, err
		}
	}
	catchUp(r.Context())
	return h.answer(r.Context(), bbs, speaker.Release, request)
}

// identify returns the BBS whose key a pass has, or else the one that it invites.
func (h *Hub) identify(pass wire.Pass) (bbs store.HubBBS, isMember bool, err error) {
	bbs, err = h.store.Hub.BBSWithKey(digest(pass.String()))
	isMember = err == nil
	if errors.Is(err, store.ErrNotFound) {
		bbs, err = h.store.Hub.InvitedBBS(digest(pass.Secret), digest(pass.String()))
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = errUnknown
	case errors.Is(err, store.ErrUsed):
		err = errUsed
	case bbs.State == game.BBSRemoved || bbs.State == game.BBSLeft:
		err = errOut
	}
	return bbs, isMember, err
}

func (h *Hub) admit(invited store.HubBBS, pass wire.Pass) error {
	err := h.store.Hub.Admit(invited.ID, digest(pass.Secret), digest(pass.String()))
	if errors.Is(err, store.ErrUsed) {
		return errUsed
	}
	if err == nil {
		h.log.Info("a BBS joined the league", "bbs", invited.Name)
	}
	return err
}

func (h *Hub) keepsPace(bbs int64) bool {
	h.pacing.Lock()
	defer h.pacing.Unlock()
	if h.paces[bbs] == nil {
		h.paces[bbs] = rate.NewLimiter(requestsPerSecond, requestBurst)
	}
	return h.paces[bbs].AllowN(h.clock.Now(), 1)
}

func (h *Hub) read(r *http.Request, member wire.Speaker) (request wire.Request, err error) {
	if err := wire.Mismatch(h.speaker, member); err != nil {
		return request, refusal{status: http.StatusConflict, words: err.Error()}
	}
	request, err = wire.DecodeRequest(r.Body)
	const stamp = "2006-01-02 15:04 UTC"
	switch now := h.clock.Now().UTC(); {
	case errors.Is(err, wire.ErrTooLarge):
		words := "the hub cannot take the member's request: " + err.Error()
		return request, refusal{status: http.StatusRequestEntityTooLarge, words: words}
	case err != nil:
		words := "the hub cannot read the member's request: " + err.Error()
		return request, refusal{status: http.StatusBadRequest, words: words}
	case request.Now.Sub(now).Abs() > mostSkew:
		words := fmt.Sprintf("the hub's clock says %s and the member's %s: set the one that is wrong",
			now.Format(stamp), request.Now.UTC().Format(stamp))
		return request, refusal{status: http.StatusConflict, words: words}
	}
	return request, nil
}
