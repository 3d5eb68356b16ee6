// Package layers has the test that keeps imports pointing downward.
package layers
