package config

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
	"unicode"
	"unicode/utf8"
)

// A value is one kind of setting. UnmarshalTOML checks and stores what the
// file says; its error is the rest of a sentence that begins with the key.
type value interface {
	UnmarshalTOML(raw any) error
	String() string
}

// describe shows a decoded TOML value in an error, free of control codes.
func describe(raw any) string {
	switch v := raw.(type) {
	case string:
		return strconv.Quote(v)
	case float64:
		if s := fmt.Sprint(v); strings.ContainsAny(s, ".eIN") {
			return s
		}
		return fmt.Sprintf("%.1f", v)
	case int64, bool:
		return fmt.Sprint(v)
	case time.Time:
		return "a date or time"
	case map[string]any:
		return "a section"
	}
	return "a list"
}

// quote writes text as TOML, leaving a Windows path's backslashes single.
func quote(text string) string {
	if strings.Contains(text, `\`) && !strings.Contains(text, "'") && !strings.ContainsFunc(text, unicode.IsControl) {
		return "'" + text + "'"
	}
	return strconv.Quote(text)
}

func asText(raw any) (string, error) {
	text, ok := raw.(string)
	switch {
	case !ok:
		return "", fmt.Errorf("must be text in quotes, not %s", describe(raw))
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", fmt.Errorf("must not hold control characters, as %q does", text)
	}
	return text, nil
}

type number struct {
	to          *int
	least, most int64
}

func (n number) String() string { return strconv.Itoa(*n.to) }

func (n number) UnmarshalTOML(raw any) error {
	if text, ok := raw.(string); ok {
		if _, err := strconv.Atoi(text); err == nil {
			return fmt.Errorf("must be a number; write %s without the quotes", text)
		}
	}
	v, ok := raw.(int64)
	if !ok || v < n.least || v > n.most {
		return fmt.Errorf("must be a whole number from %d to %d, not %s", n.least, n.most, describe(raw))
	}
	*n.to = int(v)
	return nil
}

type flag struct{ to *bool }

func (f flag) String() string { return strconv.FormatBool(*f.to) }

func (f flag) UnmarshalTOML(raw any) error {
	v, ok := raw.(bool)
	if !ok {
		return fmt.Errorf("must be true or false, without quotes, not %s", describe(raw))
	}
	*f.to = v
	return nil
}

type boardName struct{ to *string }

func (b boardName) String() string { return quote(*b.to) }

func (b boardName) UnmarshalTOML(raw any) error {
	const longest = 40
	text, err := asText(raw)
	if err != nil {
		return err
	}
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	if strings.TrimSpace(text) == "" {
		return errors.New("is empty; give the game a name or remove the line")
	}
	if n := utf8.RuneCountInString(text); n > longest {
		return fmt.Errorf("has %d characters; shorten it to %d", n, longest)
	}
	*b.to = text
	return nil
}

type path struct{ to *string }

func (p path) String() string { return quote(*p.to) }

func (p path) UnmarshalTOML(raw any) (err error) {
	*p.to, err = asText(raw)
	return err
}

type secret struct{ to *string }

func (s secret) String() string {
	if *s.to == "" {
		return `""`
	}
	return `"********"`
}

func (s secret) UnmarshalTOML(raw any) error {
	text, ok := raw.(string)
	if !ok {
		return errors.New("must be text in quotes")
	}
	*s.to = text
	return nil
}

type choice struct {
	to      *string
	options []string
}

func (c choice) String() string { return quote(*c.to) }

func (c choice) UnmarshalTOML(raw any) error {
	text, _ := raw.(string)
	if slices.Contains(c.options, text) {
		*c.to = text
		return nil
	}
	last := len(c.options) - 1
	return fmt.Errorf(`must be "%s" or %q, not %s%s`, strings.Join(c.options[:last], `", "`), c.options[last],
		describe(raw), didYouMean(nearest(text, c.options)))
}

type zone struct {
	name     *string
	location **time.Location
}

func (z zone) String() string { return quote(*z.name) }

func (z zone) UnmarshalTOML(raw any) error {
	name, err := asText(raw)
	if err != nil {
		return err
	}
	// LoadLocation would quietly take an empty name for UTC.
	if location, err := time.LoadLocation(name); err == nil && name != "" {
		*z.name, *z.location = name, location
		return nil
	}
	if meant := nearestZone(name); meant != "" {
		return fmt.Errorf("%q is not a time zone%s", name, didYouMean(meant))
	}
	return fmt.Errorf(`%q is not a time zone; use "Local", "UTC" or a name like "America/New_York"`, name)
}

type address struct{ to *string }

func (a address) String() string { return quote(*a.to) }

func (a address) UnmarshalTOML(raw any) error {
	text, ok := raw.(string)
	if ok && (text == "" || validAddress(text)) {
		*a.to = text
		return nil
	}
	if port := fmt.Sprint(raw); validPort(port) {
		return fmt.Errorf(`needs an address as well as a port; write "127.0.0.1:%s" for this machine only, or ":%[1]s" for everyone`, port)
	}
	return fmt.Errorf(`must be an address and a port up to 65535, like "127.0.0.1:2323", or "" for off, not %s`, describe(raw))
}

func validPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func validAddress(text string) bool {
	host, port, err := net.SplitHostPort(text)
	if err != nil || !validPort(port) {
		return false
	}
	if _, err := netip.ParseAddr(host); err == nil || host == "" {
		return true
	}
	mistypedIP := strings.Trim(host, "0123456789.") == ""
	return !mistypedIP && !strings.ContainsFunc(host, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_", r)
	})
}

type networks struct{ to *[]netip.Prefix }

func (n networks) String() string {
	quoted := make([]string, len(*n.to))
	for i, network := range *n.to {
		quoted[i] = quote(network.String())
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (n networks) UnmarshalTOML(raw any) error {
	items, ok := raw.([]any)
	if !ok {
		return fmt.Errorf(`must be a list in brackets, like ["127.0.0.1", "192.168.1.0/24"], not %s`, describe(raw))
	}
	for _, item := range items {
		text, _ := item.(string)
		network, err := netip.ParsePrefix(text)
		if addr, addrErr := netip.ParseAddr(text); addrErr == nil {
			network, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return fmt.Errorf(`has %s, which is neither an IP address like "127.0.0.1" nor a range like "192.168.1.0/24"`, describe(item))
		}
		// A prefix written as ::ffff:10.0.0.1 would match no IPv4 caller.
		if addr := network.Addr(); addr.Is4In6() && network.Bits() >= 96 {
			network = netip.PrefixFrom(addr.Unmap(), network.Bits()-96)
		}
		*n.to = append(*n.to, network.Masked())
	}
	return nil
}
