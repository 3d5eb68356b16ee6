package ssh

import (
	"encoding/binary"

	"golang.org/x/crypto/ssh"
)

// Refusal returns all that is sent to turn a client away with words that it will
// show. OpenSSH and plink ignore text before the version string, so the words go
// in a disconnect message (RFC 4253, 11.1), which needs no key exchange.
func Refusal(words string) string {
	const tooManyConnections, lengthFields, block, leastPadding = 12, 5, 8, 4
	payload := ssh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: words})
	padding := leastPadding + (block-(lengthFields+len(payload)+leastPadding)%block)%block
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return version + "\r\n" + string(packet) + string(make([]byte, padding))
}
