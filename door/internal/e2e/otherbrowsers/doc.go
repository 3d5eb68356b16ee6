// Package otherbrowsers wins a game in Firefox and in WebKitGTK, over a slow line that gets cut.
// It needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and runs only when asked:
//
//	go test ./door/internal/e2e/otherbrowsers -browsers -pictures /tmp
package otherbrowsers
