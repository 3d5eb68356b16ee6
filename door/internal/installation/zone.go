package installation

import (
	"soldoor/door/internal/config/localzone"
)

// agreeOnZone brings this process and the others to one meaning of timezone = "Local".
func (in *Installation) agreeOnZone(role localzone.Role) {
	cfg := in.settings.Config()
	if !cfg.HasLocalZone() {
		return
	}
	zone, err := localzone.Keep(cfg.Data, role)
	if err != nil {
		in.log.Error("storage fault", "cause", err)
	}
	if zone != cfg.Location {
		in.settings.ReplaceZone(cfg, zone)
	}
}
