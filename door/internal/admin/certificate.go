package admin

import (
	"fmt"
	"net/url"
	"time"

	"soldoor/door/internal/line/certificate"
)

// checkCertificate returns what would keep serve from starting. It calls no authority.
func (c *Checkup) checkCertificate(now time.Time) error {
	web := c.Config.Web
	stored, err := certificate.Stored(&c.Config)
	if err != nil && web.Domain != "" {
		c.warn(err.Error())
		return nil
	}
	if stored == nil {
		return err
	}
	c.Certificate = stored.Leaf
	if warning := certificate.Overdue(stored.Leaf, now); warning != "" {
		c.warn(warning)
	}
	page, _ := url.Parse(web.URL) // config has parsed it
	if web.URL != "" && stored.Leaf.VerifyHostname(page.Hostname()) != nil {
		c.warn(fmt.Sprintf("the web certificate is not for %s, which web.url names", page.Hostname()))
	}
	return nil
}
