package config

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"golang.org/x/net/idna"
)

// Web is the [web] section.
type Web struct {
	Listen      string   `key:"listen" is:"address"`
	Domain      string   `key:"domain" is:"domain" needs:"restart"` // in ASCII, as a browser sends it
	ACME        string   `key:"acme" is:"directory" needs:"restart"`
	Certificate string   `key:"certificate" is:"path" needs:"restart"`
	Key         string   `key:"key" is:"path" needs:"restart"`
	URL         string   `key:"url" is:"page"`       // ends in a slash
	Origins     []string `key:"origins" is:"origin"` // each is scheme://host[:port], as a browser sends it
}

// The ports that browsers and certificate authorities call unless they are told another.
const (
	httpPort  = "80"
	httpsPort = "443"
)

// HTTPS reports whether the game has a certificate of its own, or is to get one.
func (w Web) HTTPS() bool { return w.Domain != "" || w.Certificate != "" }

// PublicURL returns the page's address with a slash at its end, or "" if that is not known.
func (w Web) PublicURL() string {
	if w.URL == "" && w.Domain != "" {
		return "https://" + w.Domain + "/"
	}
	return w.URL
}

// Addresses returns where browsers are answered, and a second port that is of use if it can be
// had. Either may be empty. With the sysop's own files, port 80 is left to whatever renews them.
func (w Web) Addresses() (first, second string) {
	first = w.Listen
	if first == "" && w.HTTPS() {
		first = ":" + httpsPort
	}
	if host, port, _ := net.SplitHostPort(first); port == httpsPort && w.Domain != "" {
		second = net.JoinHostPort(host, httpPort)
	}
	return first, second
}

func (w Web) conflict() (key, cause string) {
	switch {
	case w.Domain != "" && w.Certificate != "":
		return "web.domain", "web.domain gets a certificate, and web.certificate brings one; " +
			"remove one of them, and give the page's address in web.url"
	case w.Certificate != "" && w.Key == "":
		return "web.certificate", "web.certificate needs web.key, the file of its private key; it may be the same"
	case w.Key != "" && w.Certificate == "":
		return "web.key", "web.key needs web.certificate, the file of its certificate, which may be the same file"
	case w.HTTPS() && strings.HasPrefix(w.URL, "http://"):
		return "web.url", "web.url must begin with https://, since the game has a certificate"
	}
	return "", ""
}

func (w Web) warnings() (warnings []string) {
	if w.ACME != "" && w.Domain == "" {
		warnings = append(warnings, "web.acme is never used, because web.domain is not set")
	}
	if _, port, _ := net.SplitHostPort(w.Listen); w.Domain != "" && w.URL == "" && port != "" && port != httpsPort {
		warnings = append(warnings, fmt.Sprintf("links and the certificate authority lead to port 443 of %s, "+
			"but web.listen has port %s; remove web.listen, or forward port 443 to it and set web.url", w.Domain, port))
	}
	return warnings
}

// domainNames takes a name in any alphabet, and refuses what no authority would.
var domainNames = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

func asDomain(raw tomlValue) (string, error) {
	text, err := asText(raw)
	if err != nil || text == "" {
		return "", err
	}
	name, err := domainNames.ToASCII(strings.TrimSuffix(strings.TrimSpace(text), "."))
	if _, notIP := netip.ParseAddr(name); err != nil || notIP == nil || !strings.Contains(name, ".") {
		return "", fmt.Errorf(`must be this machine's public name alone, like "cards.example.org", not %s`,
			describe(raw))
	}
	return name, nil
}

// asWebAddress returns nil for "".
func asWebAddress(raw tomlValue, like string) (*url.URL, error) {
	text, err := asText(raw)
	if err != nil || text == "" {
		return nil, err
	}
	address, err := url.Parse(strings.TrimSpace(text))
	isWeb := err == nil && (address.Scheme == "https" || address.Scheme == "http") && address.Hostname() != ""
	if !isWeb || address.User != nil || strings.ContainsAny(text, "?#") {
		return nil, fmt.Errorf("must be an address like %q, not %s", like, describe(raw))
	}
	return address, nil
}

func asPage(raw tomlValue) (string, error) {
	address, err := asWebAddress(raw, "https://bbs.example.org/solitaire/")
	if address == nil {
		return "", err
	}
	return strings.TrimRight(address.String(), "/") + "/", nil
}

func asDirectory(raw tomlValue) (string, error) {
	address, err := asWebAddress(raw, "https://ca.example.org/directory")
	if address == nil {
		return "", err
	}
	if address.Scheme != "https" {
		return "", fmt.Errorf("must begin with https://, unlike %s", describe(raw))
	}
	return address.String(), nil
}
