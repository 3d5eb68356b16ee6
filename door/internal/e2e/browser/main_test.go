package browser

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var thorough = flag.Bool("thorough", false, "make every journey, and look at every screen in every theme")

var (
	errNoChromium = errors.New("chromium is not installed")
	closeChromium = func() {}
)

func TestMain(m *testing.M) {
	status := m.Run()
	closeChromium()
	os.Exit(status)
}

// chromium is the one browser of all the tests.
var chromium = sync.OnceValues(func() (context.Context, error) {
	// The shell is the same engine with no windows round it, which would be most of a test's cost.
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil {
		path, err = exec.LookPath("chromium")
	}
	if err != nil {
		return nil, errNoChromium
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.StartTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeChromium = func() {
		cancel()
		release()
	}
	return ctx, chromedp.Do(ctx)
})

func onlyIfThorough(t *testing.T) {
	t.Helper()
	if !*thorough {
		t.Skip("it needs -thorough")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
