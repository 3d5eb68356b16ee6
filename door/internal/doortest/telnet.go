package doortest

import "bytes"

const (
	iac, do, wont, will, sb, se = 255, 253, 252, 251, 250, 240
	optionType, optionSize      = 24, 31
	typeIs                      = 0
)

// A telnetClient takes the protocol out of a stream and answers it.
type telnetClient struct {
	terminal *Terminal
	pending  []byte // a command that has not ended yet
}

func (c *telnetClient) receive(p []byte) (data, replies []byte) {
	for _, b := range p {
		if len(c.pending) == 0 && b != iac {
			data = append(data, b)
			continue
		}
		c.pending = append(c.pending, b)
		switch cmd := c.pending; {
		case len(cmd) == 1,
			len(cmd) == 2 && b >= sb && b != iac,
			cmd[1] == sb && !bytes.HasSuffix(cmd, []byte{iac, se}):
			continue
		case cmd[1] == iac:
			data = append(data, iac)
		case len(cmd) > 2 && c.terminal.Type != "":
			replies = append(replies, c.answer(cmd[1], cmd[2])...)
		}
		c.pending = c.pending[:0]
	}
	return data, replies
}

func (c *telnetClient) answer(verb, option byte) []byte {
	switch {
	case verb == will:
		return []byte{iac, do, option}
	case verb == do && option == optionType:
		return []byte{iac, will, option}
	case verb == do && option == optionSize:
		return append([]byte{iac, will, option}, c.size()...)
	case verb == do:
		return []byte{iac, wont, option}
	case verb == sb && option == optionType:
		return append(append([]byte{iac, sb, option, typeIs}, c.terminal.Type...), iac, se)
	}
	return nil
}

func (c *telnetClient) size() []byte {
	cols, rows := c.terminal.Cols, c.terminal.Rows
	size := []byte{byte(cols >> 8), byte(cols), byte(rows >> 8), byte(rows)}
	size = bytes.ReplaceAll(size, []byte{iac}, []byte{iac, iac})
	return append(append([]byte{iac, sb, optionSize}, size...), iac, se)
}
