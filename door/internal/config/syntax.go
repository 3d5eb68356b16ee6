package config

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode"
)

const backslashCure = `a backslash between double quotes is an escape code; ` +
	`put a Windows path in single quotes, like 'C:\bbs\soldoor', or use forward slashes`

var (
	quotedBackslash = regexp.MustCompile(`^[^#'"]*=\s*"+[^"]*\\`)
	curlyQuote      = regexp.MustCompile(`^[^#]*[“”„‘’«»]`)
	bareValue       = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^\s"'\[{#][^#"']*?)\s*(#.*)?$`)
	noValue         = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*(#.*)?$`)
)

// hasLoneBackslash looks at the source, because "C:\temp\xfer" is valid TOML
// that holds a tab and a thorn.
func hasLoneBackslash(line string) bool {
	return quotedBackslash.MatchString(strings.ReplaceAll(line, `\\`, ""))
}

// explainSyntax puts the usual slips in a sysop's words, and the rest in the
// TOML library's.
func explainSyntax(fields []field, line, message string) string {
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
		return explainBareValue(fields, m[1], m[2])
	}
	return message + "; a line is either [section] or key = value"
}

// explainBareValue says what the key takes, whichever section it is in.
func explainBareValue(fields []field, key, text string) string {
	for _, f := range fields {
		switch kind := f.value.Kind(); {
		case key != f.name && key != f.key():
		case kind == reflect.Bool:
			return fmt.Sprintf("%s must be true or false, in lower case, not %s", key, text)
		case kind == reflect.Int:
			return fmt.Sprintf("%s must be a whole number from %s, written plainly, not %s",
				key, f.tag.Get("range"), text)
		case kind == reflect.Slice:
			return fmt.Sprintf("%s needs brackets and quotes; write %[1]s = [%s]", key, quote(text))
		}
	}
	return fmt.Sprintf("text needs quotes; write %s = %s", key, quote(text))
}
