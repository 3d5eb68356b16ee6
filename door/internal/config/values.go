package config

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
	"unicode"
	"unicode/utf8"
)

// A tomlValue is what the TOML library decodes: a string, an int64, a list and so on.
type tomlValue = any

// set checks and stores what the file says. Its error, like all in this file,
// is the rest of a sentence that begins with the key.
func (f field) set(raw tomlValue) (err error) {
	switch to := f.value.Addr().Interface().(type) {
	case *bool:
		var ok bool
		if *to, ok = raw.(bool); !ok {
			err = fmt.Errorf("must be true or false, without quotes, not %s", describe(raw))
		}
	case *int:
		*to, err = asNumber(raw, f.tag.Get("range"))
	case *[]string:
		*to, err = asList(raw, `["one", "two"]`, textChecks[f.tag.Get("is")])
	case *[]netip.Prefix:
		*to, err = asList(raw, `["127.0.0.1", "192.168.1.0/24"]`, asNetwork)
	case *[]Peer:
		*to, err = asList(raw, `["127.0.0.1", "bbs.example.org"]`, asPeer)
	default:
		var text string
		if options := f.tag.Get("oneof"); options != "" {
			text, err = asChoice(raw, strings.Fields(options))
		} else {
			text, err = textChecks[f.tag.Get("is")](raw)
		}
		f.value.SetString(text)
	}
	return err
}

// textChecks has what a string's "is" tag may say.
var textChecks = map[string]func(tomlValue) (string, error){
	"":          asText,
	"path":      asText,
	"secret":    asSecret,
	"title":     asTitle,
	"zone":      asZone,
	"address":   asAddress,
	"origin":    asOrigin,
	"domain":    asDomain,
	"directory": asDirectory,
	"page":      asPage,
	"word":      asWord,
}

// describe shows a value in an error, free of control codes.
func describe(raw tomlValue) string {
	switch v := raw.(type) {
	case string, int64, bool:
		return fmt.Sprintf("%#v", v)
	case float64:
		if v == float64(int64(v)) {
			return fmt.Sprintf("%.1f", v)
		}
		return fmt.Sprint(v)
	case time.Time:
		return "a date or time"
	case map[string]tomlValue:
		return "a section"
	}
	return "a list"
}

func asNumber(raw tomlValue, span string) (int, error) {
	var least, most int64
	_, _ = fmt.Sscanf(span, "%d to %d", &least, &most) // the manual's test reads every range
	if n, ok := raw.(int64); ok && n >= least && n <= most {
		return int(n), nil
	}
	text, _ := raw.(string)
	if _, err := strconv.Atoi(text); err == nil {
		return 0, fmt.Errorf("must be a number; write %s without the quotes", text)
	}
	return 0, fmt.Errorf("must be a whole number from %s, not %s", span, describe(raw))
}

func asList[T string | netip.Prefix | Peer](
	raw tomlValue,
	like string,
	asItem func(tomlValue) (T, error),
) (list []T, err error) {
	items, ok := raw.([]tomlValue)
	if !ok {
		return nil, fmt.Errorf("must be a list in brackets, like %s, not %s", like, describe(raw))
	}
	list = make([]T, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		list[i], err = asItem(items[i])
	}
	return list, err
}

func asText(raw tomlValue) (string, error) {
	text, ok := raw.(string)
	switch {
	case !ok:
		return "", fmt.Errorf("must be text in quotes, not %s", describe(raw))
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", fmt.Errorf("must not hold control characters, as %q does", text)
	}
	return text, nil
}

func asSecret(raw tomlValue) (string, error) {
	if text, ok := raw.(string); ok {
		return text, nil
	}
	return "", errors.New("must be text in quotes")
}

func asTitle(raw tomlValue) (string, error) {
	const longest = 40
	text, err := asText(raw)
	if n := utf8.RuneCountInString(text); n > longest {
		err = fmt.Errorf("has %d characters; shorten it to %d", n, longest)
	} else if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("is empty; give the game a name or remove the line")
	}
	return strings.ReplaceAll(text, "\u00a0", " "), err // as pasted from a web page
}

// plainWord has no sign that could be meant as a letter, a pattern or the end of a word.
var plainWord = regexp.MustCompile(`^\*?[\pL\p{Nd}][\pL\pM\p{Nd}\p{Zs}'’._-]*\*?$`)

func asWord(raw tomlValue) (string, error) {
	text, err := asText(raw)
	if text = strings.TrimSpace(text); err == nil && !plainWord.MatchString(text) {
		err = fmt.Errorf(`has %q, which is not a word like "darn" or "darn*"; `+
			`give each its own quotes and its plain spelling, since disguises are seen through`, text)
	}
	return text, err
}

func asChoice(raw tomlValue, options []string) (string, error) {
	text, _ := raw.(string)
	if slices.Contains(options, text) {
		return text, nil
	}
	last := len(options) - 1
	return "", fmt.Errorf(`must be "%s" or %q, not %s%s`, strings.Join(options[:last], `", "`), options[last],
		describe(raw), didYouMean(nearest(text, options), ""))
}

func asZone(raw tomlValue) (string, error) {
	name, err := asText(raw)
	if err == nil && !isZone(name) {
		cure := didYouMean(meantZone(name), `; use "Local", "UTC" or a name like "America/New_York"`)
		err = fmt.Errorf("%q is not a time zone%s", name, cure)
	}
	return name, err
}

func isZone(name string) bool {
	_, err := time.LoadLocation(name)
	return err == nil && name != "" // which would quietly be UTC
}

// hostName wants more than digits and dots, which are a mistyped IP address.
var hostName = regexp.MustCompile(`^$|^[\d.]*[\pL_-][\pL\d._-]*$`)

func asAddress(raw tomlValue) (string, error) {
	text, isText := raw.(string)
	host, port, _ := net.SplitHostPort(text)
	_, notIP := netip.ParseAddr(host)
	isHost := notIP == nil || hostName.MatchString(host)
	if isText && text == "" || isHost && isPort(port) {
		return text, nil
	}
	if port := fmt.Sprint(raw); isPort(port) {
		return "", fmt.Errorf(`needs an address as well as a port; `+
			`write "127.0.0.1:%s" for this machine only, or ":%[1]s" for everyone`, port)
	}
	return "", fmt.Errorf(`must be an address and a port up to 65535, like "127.0.0.1:2323", or "" for off, not %s`,
		describe(raw))
}

// asOrigin spells a site as a browser does in its Origin header.
func asOrigin(raw tomlValue) (string, error) {
	text, _ := raw.(string)
	text = strings.ToLower(strings.TrimSuffix(text, "/"))
	site, err := url.Parse(text)
	usualPorts := map[string]string{"http": ":80", "https": ":443"}
	isSite := err == nil && usualPorts[site.Scheme] != "" && site.Hostname() != ""
	if !isSite || text != site.Scheme+"://"+site.Host || strings.Contains(text, "*") {
		return "", fmt.Errorf(`has %s, which is not a site like "https://bbs.example.org" or `+
			`"http://bbs.example.org:8080"`, describe(raw))
	}
	return strings.TrimSuffix(text, usualPorts[site.Scheme]), nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func asNetwork(raw tomlValue) (netip.Prefix, error) {
	text, _ := raw.(string)
	network, err := netip.ParsePrefix(text)
	if addr, addrErr := netip.ParseAddr(text); addrErr == nil {
		network, err = addr.Prefix(addr.BitLen())
	}
	if err != nil {
		return network, fmt.Errorf(`has %s, which is neither an IP address like "127.0.0.1" nor a range like `+
			`"192.168.1.0/24"`, describe(raw))
	}
	// A prefix written as ::ffff:10.0.0.1 would match no IPv4 caller.
	if addr := network.Addr(); addr.Is4In6() && network.Bits() >= 96 {
		network = netip.PrefixFrom(addr.Unmap(), network.Bits()-96)
	}
	return network.Masked(), nil
}
