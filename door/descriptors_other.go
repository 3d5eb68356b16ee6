//go:build !unix

package door

import "math"

// openFileLimit is none: Windows has millions of handles to give.
func openFileLimit() int { return math.MaxInt32 }
