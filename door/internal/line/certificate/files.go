package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
)

// largestFile has room for a chain of dozens.
const largestFile = 256 << 10

// ownFiles reads the sysop's files at each handshake, which costs less than the handshake
// does, and misses no change however it was made.
type ownFiles struct {
	web config.Web
	inUse

	reading sync.Mutex
	good    pair   // what the certificate in use was made of
	fault   string // the last that the log was told of
}

func openFiles(web config.Web, log *slog.Logger) (Source, error) {
	f := &ownFiles{web: web, inUse: inUse{log: log, cure: "renew " + web.Certificate}}
	if err := f.read(); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *ownFiles) TLS() *tls.Config {
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		f.refresh()
		return f.get(), nil
	}}
}

func (*ownFiles) InClear(next http.Handler) http.Handler { return next }

func (f *ownFiles) Keep(ctx context.Context) { repeat(ctx, time.Minute, f.refresh) }

func (f *ownFiles) refresh() {
	f.reading.Lock()
	defer f.reading.Unlock()
	switch err := f.read(); {
	case err == nil:
		f.fault = ""
	case err.Error() != f.fault:
		f.fault = err.Error()
		f.log.Warn("the last good certificate stays in use", "cause", err)
	}
}

func (f *ownFiles) read() error {
	texts, err := readPair(f.web)
	if err != nil {
		return err
	}
	c := f.get()
	if c == nil || texts != f.good {
		if c, err = texts.parse(f.web); err != nil {
			return err
		}
	}
	f.good = texts
	f.set(c)
	return nil
}

// A pair is the text of the two files.
type pair struct{ certificate, key string }

func readPair(web config.Web) (p pair, err error) {
	if p.certificate, err = readText(web.Certificate); err != nil {
		return p, fmt.Errorf("cannot read web.certificate, %s: %w", web.Certificate, err)
	}
	if p.key, err = readText(web.Key); err != nil {
		return p, fmt.Errorf("cannot read web.key, %s: %w", web.Key, err)
	}
	return p, nil
}

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrPermission) {
		return "", errors.New("this user may not; give it a copy, or access to the file and the folders above it")
	} else if err != nil {
		return "", files.Reason(err)
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(files.NewReader(f), largestFile+1))
	if len(text) > largestFile {
		return "", fmt.Errorf("it is larger than %d KB", largestFile>>10)
	}
	return string(text), files.Reason(err)
}

func (p pair) parse(web config.Web) (*tls.Certificate, error) {
	chain, err := wholePEM(p.certificate, "CERTIFICATE")
	if err != nil {
		return nil, fmt.Errorf("web.certificate, %s, %w", web.Certificate, err)
	}
	key, err := wholePEM(p.key, "PRIVATE KEY")
	if err != nil {
		return nil, fmt.Errorf("web.key, %s, %w", web.Key, err)
	}
	if strings.Contains(string(key), "ENCRYPTED") {
		return nil, fmt.Errorf(`web.key, %s, has a passphrase; write a copy without one by "openssl pkey"`, web.Key)
	}
	c, err := tls.X509KeyPair(chain, key)
	for i := 1; err == nil && i < len(c.Certificate); i++ {
		_, err = x509.ParseCertificate(c.Certificate[i])
	}
	if err != nil {
		return nil, fmt.Errorf("%s and %s are not a certificate and its key (%w); "+
			"this site's own certificate must come first in its file", web.Certificate, web.Key, err)
	}
	return &c, nil
}

// wholePEM undoes what pasting does to the lines, and finds a block that is cut short, which
// package pem would pass over. Its error is the rest of a sentence about the file.
func wholePEM(text, kind string) ([]byte, error) {
	var tidy []byte
	begun := 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\r' || r == '\n' }) {
		line = strings.TrimSpace(line)
		if line != "" && (strings.Contains(line, pemStart) || strings.HasPrefix(pemStart, line)) {
			begun++
		}
		tidy = append(tidy, line+"\n"...)
	}
	found := false
	for block, rest := pem.Decode(tidy); block != nil; block, rest = pem.Decode(rest) {
		found = found || strings.HasSuffix(block.Type, kind)
		begun--
	}
	switch {
	case begun > 0:
		return nil, errors.New("is cut short or damaged: each BEGIN line needs its END line, and only base64 between")
	case !found:
		return nil, fmt.Errorf("has no line %s %s-----; it must be in PEM format", pemStart, kind)
	}
	return tidy, nil
}

const pemStart = "-----BEGIN"
