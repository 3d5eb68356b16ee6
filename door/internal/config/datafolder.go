package config

import (
	"regexp"
	"slices"
)

// LoadPastFault is like Load, for a command that needs only the data folder. A fault
// in the file that leaves no doubt of that folder is told to warn, and is no error.
func LoadPastFault(file, data string, warn func(fault error)) (Config, error) {
	c, fault := Load(file, data)
	if fault == nil || c.File == "" {
		return c, fault
	}
	text, err := readText(c.File)
	if err != nil || data == "" && dataInDoubt(text) {
		return c, fault
	}
	warn(fault)
	return c, nil
}

// dataInDoubt reports whether a file may mean another data folder than the one read from it.
func dataInDoubt(text string) bool {
	scratch := Default()
	fields, named := scratch.fields(), 0
	for _, match := range regexp.MustCompile(`(?m)^\W*?([\w-]+).*`).FindAllStringSubmatch(withoutComments(text), -1) {
		line, key := match[0], match[1]
		isKnown := slices.ContainsFunc(fields, func(f field) bool { return f.name == key })
		if key != "data" && (isKnown || nearest(key, []string{"data"}) == "") {
			continue
		}
		named++
		if named > 1 || !dataLine.MatchString(line) || scratch.parse(line) != nil {
			return true
		}
	}
	return false
}

func withoutComments(text string) string {
	return regexp.MustCompile(`(?m)^\s*#.*`).ReplaceAllString(text, "")
}
