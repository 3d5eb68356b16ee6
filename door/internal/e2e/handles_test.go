package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
)

func TestSignUpSaysWhyAHandleIsRefused(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "").Serve(binary)
	for handle, reason := range map[string]string{
		"\u3164\u3164": "cannot have an invisible character.",
		"山田":           "cannot be shown here. Use narrow letters, such as A to Z.",
		"\u0410da":     "one alphabet, so that it cannot pass for another.",
	} {
		c := s.Call(doortest.UTF8())
		c.WaitFor("Handle:")
		c.Do(handle+doortest.Enter, reason)
	}
	s.Call(doortest.UTF8()).SignUp("Вера").WaitFor("Player Вера")
}
