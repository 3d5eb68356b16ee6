package league

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"soldoor/door/internal/league/wire"
)

const (
	connectTime = 10 * time.Second
	answerTime  = 30 * time.Second
)

var (
	errImpostor = errors.New(`its certificate is not the one in the invitation, so nothing was sent: ` +
		`if a proxy answers there, the hub's sysop must have it pass the port on as plain TCP; ` +
		`if the league was made anew, run "soldoor league leave" and ask for a new invitation`)
	errOut = errors.New(`this BBS is no longer in the league: ` +
		`join again with a new invitation from the hub's sysop, or run "soldoor league leave"`)
)

// An absence is the error of a call that the hub has not answered. Something else may have.
type absence struct {
	error
	silent bool // nothing has
}

// A client talks to the one hub whose certificate an invitation names, and through no proxy.
type client struct {
	address   string
	pass      wire.Pass
	speaker   wire.Speaker
	transport *http.Transport
}

// newClient makes the key from the installation's secret, so that a join which was cut
// short can be repeated, and by nobody else.
func newClient(address string, invitation wire.Invitation, secret []byte, speaker wire.Speaker) *client {
	key := hex.EncodeToString(derive(secret, "key", invitation.Secret))
	return &client{
		address: address,
		speaker: speaker,
		pass:    wire.Pass{Secret: invitation.Secret, Key: key},
		transport: &http.Transport{
			DialContext:            (&net.Dialer{Timeout: connectTime}).DialContext,
			TLSHandshakeTimeout:    connectTime,
			DisableCompression:     true,
			MaxResponseHeaderBytes: 8 << 10,
			TLSClientConfig: &tls.Config{
				MinVersion:         tls.VersionTLS13,
				InsecureSkipVerify: true, // no authority signs for a hub: the fingerprint stands in for one
				VerifyConnection: func(state tls.ConnectionState) error {
					if wire.Fingerprint(state.PeerCertificates[0].Raw) != invitation.Fingerprint {
						return errImpostor
					}
					return nil
				},
			},
		},
	}
}

func (c *client) close() { c.transport.CloseIdleConnections() }

func (c *client) ask(ctx context.Context, request wire.Request) (answer wire.Answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	body := bytes.NewReader(wire.Encode(request))
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+c.address+wire.Path, body)
	if err != nil {
		return answer, err
	}
	c.speaker.Sign(post.Header)
	post.Header.Set("Authorization", c.pass.String())
	response, err := c.transport.RoundTrip(post) // which follows no redirect
	if err != nil {
		return answer, c.unreachable(err)
	}
	defer response.Body.Close()
	hub := wire.SpeakerOf(response.Header)
	if hub.Version == "" {
		return answer, c.notTheHub(fmt.Sprintf("it answers with status %d", response.StatusCode))
	}
	if err := wire.Mismatch(hub, c.speaker); err != nil {
		return answer, err
	}
	if response.StatusCode != http.StatusOK {
		return answer, refusalIn(response)
	}
	if answer, err = wire.DecodeAnswer(response.Body); err != nil {
		return answer, unusable(err)
	}
	return answer, nil
}

func refusalIn(response *http.Response) error {
	if response.StatusCode == http.StatusGone {
		return errOut
	}
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)) // a part is better than none
	if words := wire.Words(string(body)); words != "" {
		return errors.New(words)
	}
	return fmt.Errorf("the hub answers with status %d and no reason: tell its sysop", response.StatusCode)
}

func unusable(why error) error {
	return fmt.Errorf("the hub's answer cannot be used (%w): if that lasts, tell its sysop", why)
}

// notTheHub is for an answer that no release of the game gives.
func (c *client) notTheHub(sign string) error {
	return absence{error: fmt.Errorf("a proxy or another program answers at %s in place of the hub (%s): "+
		`ask its sysop whether "soldoor serve" is running behind it, with that port passed on as plain TCP`,
		c.address, sign)}
}

func (c *client) unreachable(err error) error {
	if errors.Is(err, errImpostor) {
		return absence{error: fmt.Errorf("what answers at %s is not the league's hub: %w", c.address, errImpostor)}
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return c.notTheHub("it does not speak TLS")
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err // without this end's port, which differs each time
	}
	cause := wire.Words(err.Error())
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		cause = "no answer in time"
	}
	err = fmt.Errorf(`cannot reach the hub at %s (%s): `+
		`ask its sysop whether "soldoor serve" is running there, with that port open to you; `+
		`if it has moved, run "soldoor league address"`, c.address, cause)
	return absence{error: err, silent: true}
}
