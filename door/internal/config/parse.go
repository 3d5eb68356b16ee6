package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

// A document is a parsed sysop.toml that can say where each key stands.
type document struct {
	file  string
	lines []string
	meta  toml.MetaData
	root  map[string]toml.Primitive
}

func parse(file, text string) (*document, error) {
	d := &document{file: file, lines: strings.Split(text, "\n")}
	var err error
	if d.meta, err = toml.Decode(text, &d.root); err != nil {
		syntax, ok := errors.AsType[toml.ParseError](err)
		if !ok {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		// Position.Line is one too many when the fault is the line's end.
		line := 1 + strings.Count(text[:min(max(syntax.Position.Start, 0), len(text))], "\n")
		return nil, d.fault(line, explainSyntax(d.line(line), syntax.Message))
	}
	return d, nil
}

func (d *document) line(n int) string {
	if n < 1 || n > len(d.lines) {
		return ""
	}
	return d.lines[n-1]
}

func (d *document) fault(line int, cause string) error {
	cause = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, cause)
	return fmt.Errorf("%s line %d: %s", d.file, line, cause)
}

// store checks the keys in the file's order and puts each value in its field.
func (d *document) store(fields []field) error {
	for _, key := range d.meta.Keys() {
		if cause := d.storeKey(fields, key); cause != "" {
			return d.fault(d.lineOf(key...), cause)
		}
	}
	return nil
}

// storeKey returns what is wrong with the key or its value, or "".
func (d *document) storeKey(fields []field, key toml.Key) string {
	name, kind := key.String(), d.meta.Type(key...)
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == name }); i >= 0 {
		if _, isPath := fields[i].value.(path); isPath && hasLoneBackslash(d.line(d.lineOf(key...))) {
			return backslashCure
		}
		if refusal, refused := d.decode(key, fields[i].value); refused {
			return name + " " + refusal.Message
		}
		return ""
	}
	inSection := key[0] != "" && slices.Contains(sectionsOf(fields), key[0])
	switch {
	case inSection && len(key) > 1:
		return unknownKey(fields, key[0], strings.Join(key[1:], "."))
	case inSection && kind == "Hash":
		return ""
	case inSection:
		return fmt.Sprintf("%s is a section; write [%[1]s] on a line of its own, with its keys below", name)
	case len(key) > 1 || strings.HasSuffix(kind, "Hash"):
		return unknownSection(fields, key[0])
	}
	return unknownKey(fields, "", key[0])
}

// decode hands the key's value to into, and reports its refusal.
func (d *document) decode(key toml.Key, into toml.Unmarshaler) (refusal toml.ParseError, refused bool) {
	raw := d.root[key[0]]
	for _, name := range key[1:] {
		var section map[string]toml.Primitive
		if err := d.meta.PrimitiveDecode(raw, &section); err != nil {
			return toml.ParseError{Message: "is not in a section"}, true
		}
		raw = section[name]
	}
	return errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(raw, &receiver{into}))
}

// A receiver is the pointer that the TOML library wants to decode into.
type receiver struct{ toml.Unmarshaler }

type refuseAll struct{}

func (refuseAll) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// lineOf returns the line of a key, or 0 if the file leaves it out. The TOML
// library tells a position only in an error, so this provokes one.
func (d *document) lineOf(key ...string) int {
	if !d.meta.IsDefined(key...) {
		return 0
	}
	refusal, _ := d.decode(key, refuseAll{})
	return refusal.Position.Line
}

const backslashCure = `a backslash between double quotes is an escape code; put a Windows path in single quotes, like 'C:\bbs\soldoor', or use forward slashes`

var (
	quotedBackslash = regexp.MustCompile(`^[^#'"]*=\s*"+[^"]*\\`)
	// ôöæÆ are the curly quotes of Windows-1252, read as CP437.
	curlyQuote = regexp.MustCompile(`^[^#]*[“”„‘’«»]|=[\s\[]*[ôöæÆ]`)
	bareValue  = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^\s"'\[{#][^#"']*?)\s*(#.*)?$`)
	noValue    = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*(#.*)?$`)
)

// hasLoneBackslash looks at the source, because "C:\temp\xfer" is valid TOML
// that holds a tab and a thorn.
func hasLoneBackslash(line string) bool {
	return quotedBackslash.MatchString(strings.ReplaceAll(line, `\\`, ""))
}

// explainSyntax puts the usual slips in a sysop's words, and the rest in the
// TOML library's.
func explainSyntax(line, message string) string {
	switch trimmed := strings.TrimSpace(line); {
	case strings.Contains(message, "already"):
		return strings.TrimSuffix(message, ".") + "; keep only one"
	case strings.ContainsRune(line, 0):
		return "this is not plain text; save the file as UTF-8"
	case strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }):
		return "this line holds control characters; remove them, or save the file as plain text"
	case strings.HasPrefix(trimmed, ";"), strings.HasPrefix(trimmed, "//"):
		return "a comment must start with #"
	case curlyQuote.MatchString(line):
		return `this line has curly quotes; retype them as straight ones (")`
	case hasLoneBackslash(line):
		return backslashCure
	case strings.ContainsRune(line, '\u00a0'):
		return "this line has a no-break space, as copied from a web page; retype its spaces"
	case strings.Contains(message, "strings cannot contain newlines"):
		return "the closing quote is missing"
	}
	if m := noValue.FindStringSubmatch(line); m != nil {
		return m[1] + " has no value; give it one or remove the line"
	}
	if m := bareValue.FindStringSubmatch(line); m != nil {
		return explainBareValue(m[1], m[2])
	}
	return message + "; a line is either [section] or key = value"
}

// explainBareValue says what the key takes, whichever section it is in.
func explainBareValue(key, text string) string {
	scratch := Default()
	for _, f := range scratch.fields() {
		if !strings.HasSuffix("."+f.key, "."+key) {
			continue
		}
		switch v := f.value.(type) {
		case flag:
			return fmt.Sprintf("%s must be true or false, in lower case, not %s", key, text)
		case number:
			return fmt.Sprintf("%s must be a whole number from %d to %d, written plainly, not %s", key, v.least, v.most, text)
		case networks:
			return fmt.Sprintf("%s needs brackets and quotes; write %[1]s = [%s]", key, quote(text))
		}
	}
	return fmt.Sprintf("text needs quotes; write %s = %s", key, quote(text))
}
