package ssh

import (
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"strings"

	"golang.org/x/crypto/ssh"
)

const versionLine = version + "\r\n"

// Refusal returns all that is sent to turn a client away without waiting for
// it. OpenSSH and plink ignore text before the version string, so the words go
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
	return versionLine + string(packet) + string(make([]byte, padding))
}

// Refuse turns a client away with words that it will show. SyncTERM and other
// clients built on cryptlib give only an error number for a Refusal, so they get
// a session with the words in it.
func (s *Server) Refuse(conn net.Conn, words string) {
	_, _ = io.WriteString(conn, versionLine)
	hello := make([]byte, 256)
	n, _ := conn.Read(hello)
	if !bytes.HasPrefix(hello[:n], []byte("SSH-2.0-cryptlib")) {
		_, _ = io.WriteString(conn, strings.TrimPrefix(Refusal(words), versionLine))
		return
	}
	l, _, err := s.Open(greetedConn{Conn: conn, input: io.MultiReader(bytes.NewReader(hello[:n]), conn)})
	if err != nil {
		return
	}
	_, _ = io.WriteString(l, words+"\r\n")
	l.Close()
}

// A greetedConn lets the library start a handshake whose versions have been exchanged.
type greetedConn struct {
	net.Conn
	input io.Reader
}

func (c greetedConn) Read(p []byte) (int, error) { return c.input.Read(p) }

func (c greetedConn) Write(p []byte) (int, error) {
	if string(p) == versionLine {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
