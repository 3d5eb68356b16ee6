package certificate

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme/autocert"

	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

func directoryOf(web config.Web) string { return cmp.Or(web.ACME, autocert.DefaultACMEDirectory) }

// folderOf keeps authorities apart, so that a trial's certificate is not served once web.acme has changed.
func folderOf(cfg *config.Config) string {
	directory, _ := url.Parse(directoryOf(cfg.Web)) // config has parsed it
	return filepath.Join(cfg.Data, "certificates", strings.ReplaceAll(directory.Host, ":", "_"))
}

// A folder has the account's key and the certificates, which only the game's user may read.
type folder struct {
	autocert.DirCache
	data string
	log  *slog.Logger
}

// openFolder tries a write, since an authority soon refuses a server that asks anew at each start.
func openFolder(cfg *config.Config, log *slog.Logger) (folder, error) {
	const trial = "trial"
	dir := folderOf(cfg)
	cache := autocert.DirCache(dir)
	err := owner.MkdirAll(cfg.Data, dir, 0o700)
	if err == nil {
		err = errors.Join(cache.Put(context.Background(), trial, nil), cache.Delete(context.Background(), trial))
	}
	if err != nil {
		return folder{}, fmt.Errorf("cannot keep certificates in %s (%w): give this user write access to it",
			dir, files.Reason(err))
	}
	return folder{DirCache: cache, data: cfg.Data, log: log}, nil
}

// Put logs a fault, which autocert would drop.
func (f folder) Put(ctx context.Context, name string, content []byte) error {
	if err := f.DirCache.Put(ctx, name, content); err != nil {
		f.log.Error("cannot store a certificate", "cause", err)
		return err
	}
	owner.Give(f.data, filepath.Join(string(f.DirCache), name))
	return nil
}

// issued returns the certificate that the authority last gave, or nil. A damaged one is as
// good as none, since autocert replaces it.
func issued(cfg *config.Config) (*tls.Certificate, error) {
	path := filepath.Join(folderOf(cfg), cfg.Web.Domain)
	both, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s (%w), which is for the user who runs serve", path, files.Reason(err))
	}
	if c, err := tls.X509KeyPair(both, both); err == nil {
		return &c, nil
	}
	return nil, nil
}
