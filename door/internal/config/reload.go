package config

import "slices"

// Reload reads the file again, for a server that has these settings and was
// started with this --data flag. It returns the settings to go on with, the keys
// that those change, and the keys whose change must wait for a restart.
func (c Config) Reload(data string) (next Config, applied, restart []string, err error) {
	written, err := Load(c.File, data)
	if err == nil {
		// Other folders are found from the data folder, which must stay as it is.
		next, err = Load(written.File, c.Data)
	}
	if err != nil {
		return c, nil, nil, err
	}
	changed, current := c.differences(written), c.fields()
	for i, f := range next.fields() {
		if (f.is("address") || f.tag.Get("needs") == "restart") && slices.Contains(changed, f.key()) {
			f.value.Set(current[i].value)
			restart = append(restart, f.key())
		}
	}
	if _, err := next.DealFile.Check(); err != nil {
		return c, nil, nil, err
	}
	return next, c.differences(next), restart, nil
}
