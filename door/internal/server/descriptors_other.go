//go:build !unix

package server

import "math"

// openFileLimit is none: Windows has millions of handles to give.
func openFileLimit() int { return math.MaxInt32 }
