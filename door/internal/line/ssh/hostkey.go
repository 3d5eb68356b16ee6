package ssh

import (
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/owner"
	"soldoor/door/internal/testbuild"
)

// The host keys' names in the data folder.
const (
	hostKeyName    = "ssh_host_key"
	rsaHostKeyName = "ssh_host_key_rsa"
)

func newEd25519() (crypto.Signer, error) {
	_, key, err := ed25519.GenerateKey(nil)
	return key, err
}

func newRSA() (crypto.Signer, error) {
	if testbuild.Is() {
		return rsa.GenerateKey(rand.Reader, 1024) // a real one takes a second or more
	}
	return rsa.GenerateKey(rand.Reader, 3072)
}

// loadHostKey reads the key in path, making one if there is no such file. A
// damaged key is never replaced: every caller's client would cry foul.
func loadHostKey(path string, generate func() (crypto.Signer, error)) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createHostKey(path, generate); err != nil {
			return nil, fmt.Errorf("cannot make the SSH host key %s (%w): check that its folder can be written",
				path, err)
		}
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the SSH host key (%w): check its owner and permissions", err)
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("the SSH host key %s cannot be used (%w): "+
			"restore it, or delete it to have a new one made", path, err)
	}
	return key, nil
}

func createHostKey(path string, generate func() (crypto.Signer, error)) error {
	key, err := generate()
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "soldoor host key")
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	if err := owner.MkdirAll(dir, dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".hostkey-*") // mode 0600
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	owner.Give(dir, draft.Name())
	// A link never replaces, so servers that start together share one key.
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(draft.Name(), path) // FAT and some shares have no links
}
