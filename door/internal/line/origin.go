package line

import "net/netip"

// Origin returns the addresses that count as one for limits: an IPv4 address
// alone, or an IPv6 /64, since one subscriber has all of that.
func Origin(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}
