// Package browser holds the tests that play the web page in real Chromium. They
// skip without one. With SOLDOOR_PICTURES set to a folder, they leave screenshots there.
package browser
