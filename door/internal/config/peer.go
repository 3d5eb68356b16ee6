package config

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// A Peer is a machine by its host name, or else a range of addresses.
type Peer struct {
	Name    string // in small ASCII letters, with no dot at its end
	Network netip.Prefix
}

// String returns the peer as sysop.toml has it.
func (p Peer) String() string {
	if p.Name != "" {
		return p.Name
	}
	return p.Network.String()
}

// MarshalText is String.
func (p Peer) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// numericEnd finds a mistyped address, and forms such as 0x7f.1 that a system would read as one.
var numericEnd = regexp.MustCompile(`(^|\.)(\d[^.]*)$`)

// ParsePeer reads an address, a range or a host name. Its error is the rest of a sentence.
func ParsePeer(text string) (Peer, error) { return asPeer(text) }

func asPeer(raw tomlValue) (Peer, error) {
	text, _ := raw.(string)
	text = strings.TrimSpace(text)
	if network, err := asNetwork(text); err == nil {
		return Peer{Network: network}, nil
	}
	name, err := domainNames.ToASCII(strings.TrimSuffix(text, "."))
	if err != nil || name == "" || strings.HasSuffix(name, ".") || numericEnd.MatchString(name) {
		return Peer{}, fmt.Errorf(`has %s, which is not an IP address like "127.0.0.1", a range like "192.168.1.0/24" `+
			`or a host name like "bbs.example.org", with no port`, describe(raw))
	}
	return Peer{Name: name}, nil
}

// Networks returns the addresses and ranges in Allow. It is never nil.
func (r RLogin) Networks() []netip.Prefix {
	networks := []netip.Prefix{}
	for _, peer := range r.Allow {
		if peer.Name == "" {
			networks = append(networks, peer.Network)
		}
	}
	return networks
}

// Names returns the host names in Allow, each once and in order.
func (r RLogin) Names() (names []string) {
	for _, peer := range r.Allow {
		if peer.Name != "" && !slices.Contains(names, peer.Name) {
			names = append(names, peer.Name)
		}
	}
	return names
}
