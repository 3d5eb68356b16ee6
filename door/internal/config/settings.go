package config

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// A field is a key of the file, and its place in a Config.
type field struct {
	section, name string // the section of a top-level key is ""
	tag           reflect.StructTag
	value         reflect.Value
}

func (f field) key() string         { return strings.TrimPrefix(f.section+"."+f.name, ".") }
func (f field) is(kind string) bool { return f.tag.Get("is") == kind }

func (c *Config) fields() []field { return fieldsOf(reflect.ValueOf(c).Elem(), "") }

func fieldsOf(parent reflect.Value, section string) (fields []field) {
	for declared, value := range parent.Fields() {
		name := declared.Tag.Get("key")
		if value.Kind() == reflect.Struct {
			fields = append(fields, fieldsOf(value, name)...)
		} else if name != "" {
			fields = append(fields, field{section: section, name: name, tag: declared.Tag, value: value})
		}
	}
	return fields
}

// A Setting is a key, such as "classic.passes", and its value in two notations.
type Setting struct {
	Key, TOML string
	JSON      json.RawMessage
	Range     string // of a number, such as "0 to 100"
}

// Settings lists every key in force. Secrets are masked, because the daily seed
// gives away tomorrow's deal and this list gets pasted into forums.
func (c Config) Settings() (settings []Setting) {
	for _, f := range c.fields() {
		if f.is("secret") && !f.value.IsZero() {
			f.value.SetString("********") // c is a copy
		}
		asJSON, _ := json.Marshal(f.value.Interface()) // no setting's type can fail
		settings = append(settings, Setting{
			Key:   f.key(),
			TOML:  format(f.value),
			JSON:  asJSON,
			Range: f.tag.Get("range"),
		})
	}
	return settings
}

// differences lists the keys to which other gives another value, secrets included.
func (c Config) differences(other Config) (keys []string) {
	others := other.fields()
	for i, f := range c.fields() {
		if format(f.value) != format(others[i].value) {
			keys = append(keys, f.key())
		}
	}
	return keys
}

// format writes a value as TOML.
func format(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Bool, reflect.Int:
		return fmt.Sprint(v)
	case reflect.Slice:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, format(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return quote(fmt.Sprint(v))
}

// quote writes text as TOML, leaving a Windows path's backslashes single.
func quote(text string) string {
	if strings.Contains(text, `\`) && !strings.Contains(text, "'") && !strings.ContainsFunc(text, unicode.IsControl) {
		return "'" + text + "'"
	}
	return strconv.Quote(text)
}
