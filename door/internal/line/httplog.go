package line

import (
	"context"
	"log"
	"log/slog"
	"strings"
)

// HTTPLog passes on net/http's complaints, but for those that any scanner can cause.
func HTTPLog(to *slog.Logger) *log.Logger {
	return slog.NewLogLogger(withoutHandshakes{Handler: to.Handler()}, slog.LevelError)
}

type withoutHandshakes struct{ slog.Handler }

func (h withoutHandshakes) Handle(ctx context.Context, r slog.Record) error {
	if strings.Contains(r.Message, "TLS handshake error") {
		return nil
	}
	return h.Handler.Handle(ctx, r)
}
