//go:build linux

package otherbrowsers

import (
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"testing"

	"soldoor/door/internal/doortest"
)

// webKit is WebKitGTK's small browser, worked by WebDriver. It has no updates or telemetry.
type webKit struct {
	t       *testing.T
	session string // its address
}

func startWebKit(t *testing.T) driver {
	need(t, "WebKitWebDriver", "xvfb-run")
	address := doortest.FreeAddress(t)
	host, port, _ := net.SplitHostPort(address)
	launch(t, t.TempDir(), address,
		"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24 -nolisten tcp",
		"WebKitWebDriver", "--host="+host, "--port="+port)

	w := &webKit{t: t, session: "http://" + address + "/session"}
	nowhere := deadEnd(t).String()
	proxy := object{"proxyType": "manual", "httpProxy": nowhere, "sslProxy": nowhere, "noProxy": []string{host}}
	var begun struct{ SessionID string }
	must(t, json.Unmarshal(w.call("", object{"capabilities": object{"alwaysMatch": object{"proxy": proxy}}}), &begun))
	w.session += "/" + begun.SessionID
	return w
}

// call makes a GET if there are no parameters.
func (w *webKit) call(command string, params object) json.RawMessage {
	w.t.Helper()
	method, body := http.MethodGet, new(bytes.Buffer)
	if params != nil {
		method = http.MethodPost
		must(w.t, json.NewEncoder(body).Encode(params))
	}
	request, err := http.NewRequestWithContext(w.t.Context(), method, w.session+command, body)
	must(w.t, err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	must(w.t, err)
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	must(w.t, json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", command, answer.Value)
	}
	return answer.Value
}

func (w *webKit) open(address string) { w.call("/url", object{"url": address}) }

func (w *webKit) evaluate(expression string) (value string) {
	must(w.t, json.Unmarshal(w.call("/execute/sync", object{"script": "return " + expression, "args": []int{}}), &value))
	return value
}

func (w *webKit) perform(sources []object) { w.call("/actions", object{"actions": sources}) }

func (w *webKit) screenshot() (png []byte) {
	must(w.t, json.Unmarshal(w.call("/screenshot", nil), &png))
	return png
}
