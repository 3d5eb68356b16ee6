// Package browser holds the tests that play the web page in real Chromium. They skip
// without one. The flag -thorough adds the longer tests and a tour of every screen, and SOLDOOR_AXE names
// axe-core's script. With SOLDOOR_PICTURES set to a folder, they leave screenshots there.
package browser
