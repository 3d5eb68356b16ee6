//go:build linux

package otherbrowsers

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"soldoor/door/internal/doortest"
)

// firefox is worked by WebDriver BiDi, which it speaks itself.
type firefox struct {
	t    *testing.T
	conn *websocket.Conn
	tab  string
}

// offline keeps Firefox from calling anywhere by itself. Loopback goes round the proxy.
func offline(proxy *net.TCPAddr) object {
	return object{
		"network.proxy.type":                         1,
		"network.proxy.http":                         proxy.IP.String(),
		"network.proxy.http_port":                    proxy.Port,
		"network.proxy.ssl":                          proxy.IP.String(),
		"network.proxy.ssl_port":                     proxy.Port,
		"network.proxy.failover_direct":              false,
		"network.proxy.allow_bypass":                 false,
		"network.dns.disabled":                       true,
		"network.trr.mode":                           5,
		"network.captive-portal-service.enabled":     false,
		"network.connectivity-service.enabled":       false,
		"app.update.disabledForTesting":              true,
		"app.normandy.enabled":                       false,
		"extensions.update.enabled":                  false,
		"extensions.systemAddon.update.enabled":      false,
		"media.gmp-manager.updateEnabled":            false,
		"browser.safebrowsing.malware.enabled":       false,
		"browser.safebrowsing.phishing.enabled":      false,
		"browser.region.update.enabled":              false,
		"browser.newtabpage.enabled":                 false,
		"dom.push.connection.enabled":                false,
		"datareporting.policy.dataSubmissionEnabled": false,
		"datareporting.healthreport.uploadEnabled":   false,
		"toolkit.telemetry.enabled":                  false,
		"dom.ipc.processPrelaunch.enabled":           false,
	}
}

func startFirefox(t *testing.T) driver {
	need(t, "firefox-esr")
	profile, address := t.TempDir(), doortest.FreeAddress(t)
	var preferences []byte
	for name, value := range offline(deadEnd(t)) {
		preferences = fmt.Appendf(preferences, "user_pref(%q, %#v);\n", name, value)
	}
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600))
	_, port, _ := net.SplitHostPort(address)
	launch(t, profile, address,
		"firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port, "about:blank")

	f := &firefox{t: t}
	waitUntil(t, "Firefox's socket", func() bool {
		f.conn, _, _ = websocket.Dial(t.Context(), "ws://"+address+"/session", nil) //nolint:bodyclose // Dial does
		return f.conn != nil
	})
	t.Cleanup(func() { _ = f.conn.CloseNow() })
	f.conn.SetReadLimit(16 << 20)
	f.call("session.new", object{"capabilities": object{}})
	f.tab = f.call("browsingContext.getTree", object{}).Contexts[0].Context
	f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 500, "height": 760}})
	return f
}

// A bidiResult has what is of use in the results of all commands.
type bidiResult struct {
	Contexts         []struct{ Context string }
	Result           struct{ Value string }
	ExceptionDetails json.RawMessage
	Data             []byte
}

func (f *firefox) call(method string, params object) bidiResult {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	var answer struct {
		Error, Message string
		Result         bidiResult
	}
	must(f.t, wsjson.Write(ctx, f.conn, object{"id": 1, "method": method, "params": params}))
	must(f.t, wsjson.Read(ctx, f.conn, &answer))
	if answer.Error != "" || answer.Result.ExceptionDetails != nil {
		f.t.Fatalf("%s: %s %s%s", method, answer.Error, answer.Message, answer.Result.ExceptionDetails)
	}
	return answer.Result
}

func (f *firefox) open(address string) {
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
}

func (f *firefox) evaluate(expression string) string {
	params := object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}
	return f.call("script.evaluate", params).Result.Value
}

func (f *firefox) perform(sources []object) {
	f.call("input.performActions", object{"context": f.tab, "actions": sources})
}

func (f *firefox) screenshot() []byte {
	return f.call("browsingContext.captureScreenshot", object{"context": f.tab}).Data
}
