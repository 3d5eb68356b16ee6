package line

import (
	"net/netip"
	"slices"
)

// Within reports whether an address is in any of the networks.
func Within(networks []netip.Prefix, addr netip.Addr) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// Origin returns the addresses that count as one for limits: an IPv4 address
// alone, or an IPv6 /64, since one subscriber has all of that.
func Origin(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}
