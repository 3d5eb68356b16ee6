package ssh

import (
	"crypto"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/line/linetest"
)

func fingerprint(key ssh.Signer) string { return ssh.FingerprintSHA256(key.PublicKey()) }

func TestServersShareOnePrivateKey(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "key")
	var starts sync.WaitGroup
	keys, errs := make([]ssh.Signer, 8), make([]error, 8)
	for i := range keys {
		starts.Go(func() { keys[i], errs[i] = loadHostKey(path, newEd25519) })
	}
	starts.Wait()
	later, err := loadHostKey(path, newEd25519)
	linetest.Must(t, err)
	for i, key := range keys {
		linetest.Must(t, errs[i])
		if fingerprint(key) != fingerprint(later) {
			t.Errorf("keys %s and %s", fingerprint(key), fingerprint(later))
		}
	}
	files, err := os.ReadDir(filepath.Dir(path))
	linetest.Must(t, err)
	info, err := os.Stat(path)
	linetest.Must(t, err)
	if len(files) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("files %v, mode %v", files, info.Mode())
	}
}

func TestDamagedKeyIsKept(t *testing.T) {
	for _, name := range []string{hostKeyName, rsaHostKeyName} {
		dir := keyFolder(t)
		path := filepath.Join(dir, name)
		linetest.Must(t, os.WriteFile(path, []byte("half a key"), 0o600))
		if _, err := NewServer(dir, false, noLog); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("error %v", err)
		}
		if data, _ := os.ReadFile(path); string(data) != "half a key" {
			t.Errorf("the file now holds %q", data)
		}
	}
}

func TestKnownHostKeyStays(t *testing.T) {
	for algorithm, generate := range map[string]func() (crypto.Signer, error){ssh.KeyAlgoED25519: newEd25519,
		ssh.KeyAlgoRSASHA256: testRSAKey} {
		dir := t.TempDir()
		known, err := loadHostKey(filepath.Join(dir, "ssh_host_key"), generate)
		linetest.Must(t, err)
		s, err := NewServer(dir, false, noLog)
		linetest.Must(t, err)
		clientEnd, serverEnd := linetest.Pair(t)
		ended := linetest.Go(func() error { _, _, err := s.Open(serverEnd); return err })
		_, _, _, err = ssh.NewClientConn(clientEnd, "", &ssh.ClientConfig{
			HostKeyAlgorithms: []string{algorithm}, HostKeyCallback: ssh.FixedHostKey(known.PublicKey()),
		})
		if err != nil {
			t.Errorf("%s: %v", algorithm, err)
		}
		clientEnd.Close()
		_ = linetest.Await(t, ended)
	}
}
