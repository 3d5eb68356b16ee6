package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"soldoor/door/internal/clean"
)

// parse checks a file's keys in order, and lays their values over c's.
func (c *Config) parse(text string) error {
	if line := lineNotUTF8(text); line > 0 {
		return c.fault(line, notUTF8Cure)
	}
	fields, lines := c.fields(), strings.Split(text, "\n")
	var root toml.Primitive
	meta, err := toml.Decode(text, &root)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		// Position.Line is one too many when the fault is the line's end.
		i := strings.Count(text[:min(max(syntax.Position.Start, 0), len(text))], "\n")
		return c.fault(i+1, explainSyntax(fields, lines[i], syntax.Message))
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	lineOf := map[string]int{}
	for _, key := range meta.Keys() {
		raw, line := lookUp(meta, root, key)
		lineOf[key.String()] = line
		if cause := setKey(fields, key, raw, lines[max(line, 1)-1]); cause != "" {
			return c.fault(line, cause)
		}
	}
	if key, cause := c.conflict(); cause != "" {
		return c.fault(lineOf[key], cause)
	}
	c.Location, err = time.LoadLocation(c.Timezone)
	return err
}

func (c *Config) fault(line int, cause string) error {
	return fmt.Errorf("%s line %d: %s", c.File, line, clean.ForLog(cause))
}

// lookUp returns a key's value and its line.
func lookUp(meta toml.MetaData, at toml.Primitive, key toml.Key) (tomlValue, int) {
	for _, name := range key {
		var section map[string]toml.Primitive
		_ = meta.PrimitiveDecode(at, &section) // any other parent is refused before its keys
		at = section[name]
	}
	var r refuser
	refusal, _ := errors.AsType[toml.ParseError](meta.PrimitiveDecode(at, &r))
	return r.raw, refusal.Position.Line
}

// A refuser provokes an error, the only place where the library tells a line.
type refuser struct{ raw tomlValue }

func (r *refuser) UnmarshalTOML(raw tomlValue) error {
	r.raw = raw
	return errors.ErrUnsupported
}

// setKey returns what is wrong with the key or its value, or "".
func setKey(fields []field, key toml.Key, raw tomlValue, line string) string {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key() == key.String() }); i >= 0 {
		if fields[i].is("path") && hasLoneBackslash(line) {
			return backslashCure
		}
		if err := fields[i].set(raw); err != nil {
			return fmt.Sprint(key, " ", err)
		}
		return ""
	}
	_, isTable := raw.(map[string]tomlValue)
	_, isTables := raw.([]map[string]tomlValue)
	switch inSection := slices.Contains(sectionsOf(fields), key[0]); {
	case inSection && len(key) > 1:
		return unknownKey(fields, key[0], strings.Join(key[1:], "."))
	case inSection && isTable:
		return ""
	case inSection:
		return fmt.Sprintf("%s is a section; write [%[1]s] on a line of its own, with its keys below", key)
	case len(key) > 1 || isTable || isTables:
		return unknownSection(fields, key[0])
	}
	return unknownKey(fields, "", key[0])
}

// conflict finds settings that are each valid alone, and the key to blame.
func (c *Config) conflict() (key, cause string) {
	if !c.Classic.Enabled && !c.Standard.Enabled && !c.Vegas.Enabled && !c.Daily.Enabled {
		return "classic.enabled", "every game is disabled; set enabled = true for at least one"
	}
	if c.RLogin.Listen != "" && len(c.RLogin.Allow) == 0 {
		return "rlogin.listen", `RLogin asks for no password, so it must know whom to trust; ` +
			`add your BBS's address under [rlogin], like allow = ["127.0.0.1"]`
	}
	if key, cause := c.Web.conflict(); cause != "" {
		return key, cause
	}
	taken := map[string]string{}
	for _, f := range c.fields() {
		// Port 0 asks the system for a free port, a different one each time.
		if address := f.value.String(); f.is("address") && address != "" && !strings.HasSuffix(address, ":0") {
			if other := taken[address]; other != "" {
				return f.key(), fmt.Sprintf("%s and %s are both %q; give each its own port", other, f.key(), address)
			}
			taken[address] = f.key()
		}
	}
	return "", ""
}
