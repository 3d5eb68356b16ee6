package e2e

import (
	"bufio"
	"net"
	"net/http"
	"testing"

	"golang.org/x/sync/errgroup"

	"soldoor/door"
	"soldoor/door/internal/line/linetest"
)

// A taggedConn is a program's own kind of connection, and can be no map's key.
type taggedConn struct {
	net.Conn
	tags []string
}

func TestServeConnAnswersPagesOnManyConnectionsAtOnce(t *testing.T) {
	t.Parallel()
	s := serveHurried(t)
	var visits errgroup.Group
	for i := range 8 {
		near, far := linetest.Pair(t)
		var conn net.Conn = far
		if i%2 == 0 {
			conn = taggedConn{Conn: far, tags: []string{"mine"}}
		}
		served := linetest.Go(func() error { return s.server.ServeConn(t.Context(), conn, door.Web) })
		visits.Go(func() error {
			defer func() { <-served }()
			defer near.Close()
			answers := bufio.NewReader(near)
			for range 2 {
				request, _ := http.NewRequest(http.MethodHead, "http://localhost/", nil)
				if err := request.Write(near); err != nil {
					return err
				}
				response, err := http.ReadResponse(answers, request)
				if err != nil {
					return err
				}
				response.Body.Close()
				if response.StatusCode != http.StatusOK {
					t.Errorf("connection %d got %s", i, response.Status)
				}
			}
			return nil
		})
	}
	hostMust(t, visits.Wait())
}
