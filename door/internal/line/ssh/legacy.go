package ssh

import (
	"errors"
	"slices"

	"golang.org/x/crypto/ssh"
)

// What ssh.legacy adds to the library's defaults, with the ssh-rsa signature.
var (
	legacyCiphers      = []string{ssh.InsecureCipherAES128CBC, ssh.InsecureCipherTripleDESCBC}
	legacyKeyExchanges = []string{
		ssh.KeyExchangeDHGEXSHA256,
		ssh.InsecureKeyExchangeDHGEXSHA1,
		ssh.InsecureKeyExchangeDH1SHA1,
	}
	legacyAlgorithms = slices.Concat(legacyCiphers, legacyKeyExchanges, []string{ssh.KeyAlgoRSA})
)

func allowLegacy(config *ssh.Config) {
	config.SetDefaults()
	config.Ciphers = slices.Concat(config.Ciphers, legacyCiphers)
	config.KeyExchanges = slices.Concat(config.KeyExchanges, legacyKeyExchanges)
}

// legacyNeeded names an algorithm that would have saved a failed handshake, if any.
func legacyNeeded(err error) string {
	if mismatch, ok := errors.AsType[*ssh.AlgorithmNegotiationError](err); ok {
		return firstLegacy(mismatch.RequestedAlgorithms...)
	}
	return ""
}

// legacyUsed names a legacy algorithm that conn has agreed on, if any.
func legacyUsed(conn ssh.Conn) string {
	agreed := conn.(ssh.AlgorithmsConnMetadata).Algorithms()
	return firstLegacy(agreed.Read.Cipher, agreed.Write.Cipher, agreed.KeyExchange, agreed.HostKey)
}

func firstLegacy(algorithms ...string) string {
	for _, name := range algorithms {
		if slices.Contains(legacyAlgorithms, name) {
			return name
		}
	}
	return ""
}
