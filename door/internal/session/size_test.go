package session

import (
	"testing"
	"unsafe"
)

// One byte more, and Go would give every caller 9.25 KB for it.
func TestSessionFitsItsSizeClass(t *testing.T) {
	const sizeClass, header = 8192, 8
	if size := unsafe.Sizeof(session{}); size > sizeClass-header {
		t.Errorf("a session takes %d bytes: move a field behind a pointer", size)
	}
}
