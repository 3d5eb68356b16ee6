package presence

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// zone goes by offsets, since two names can mean one zone.
func zone(cfg *config.Config) string {
	offset := func(month time.Month) string {
		return time.Date(time.Now().Year(), month, 15, 12, 0, 0, 0, cfg.Location).Format("UTC-07:00")
	}
	return offset(time.January) + " in January and " + offset(time.July) + " in July"
}

// lookAround warns of the other processes' settings. If this one is not among them, as
// after a jump of the clock, its calls may have been taken for dead and are listed again.
func (p *Process) lookAround() {
	all, _ := p.store.Presence.Processes() // the next write reports any fault
	others := slices.DeleteFunc(slices.Clone(all), func(other store.Process) bool { return other.ID == p.id })
	if len(others) == len(all) {
		p.relist()
	}
	for _, warning := range Disagreements(p.settings(), others) {
		p.warnOnce(warning)
	}
}

func (p *Process) relist() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for id := range p.calls {
		p.changed[id] = true
	}
}

// Disagreements warns of running processes whose players would get another day,
// or other deals, than these settings give.
func Disagreements(cfg *config.Config, others []store.Process) (warnings []string) {
	ourZone, ourDeals := zone(cfg), string(cfg.DealFile)
	for _, other := range others {
		if other.Zone != ourZone {
			warnings = append(warnings, disagreement("time zone", "timezone", other.Zone, ourZone))
		}
		if !sameFile(other.DealFile, ourDeals) {
			warnings = append(warnings, disagreement("deal file", "deal_file", other.DealFile, ourDeals))
		}
	}
	slices.Sort(warnings)
	return slices.Compact(warnings)
}

func disagreement(what, key, there, here string) string {
	const cure = `give both the same sysop.toml, or run "soldoor reload" if it has changed`
	return fmt.Sprintf("another process on this database has a different %s (%s is %s there, and %s here); %s",
		what, key, cmp.Or(there, "not set"), cmp.Or(here, "not set"), cure)
}

func sameFile(a, b string) bool {
	if a == b {
		return true
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
