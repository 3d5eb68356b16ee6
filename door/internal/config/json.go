package config

import (
	"encoding/json"
	"fmt"

	"github.com/BurntSushi/toml"
)

// Values are the settings in force. As JSON they are one object, with keys such
// as "classic.passes" and each value in its own type.
type Values []Setting

// MarshalJSON implements [json.Marshaler].
func (v Values) MarshalJSON() ([]byte, error) {
	var text []byte
	for _, s := range v {
		text = fmt.Appendf(text, "%q = %s\n", s.Key, s.Value)
	}
	var object map[string]any
	if err := toml.Unmarshal(text, &object); err != nil {
		return nil, err
	}
	return json.Marshal(object)
}
