package replay

import (
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// WatchOrFail is [Watch] for a game that has just been asked for, and may have been refused.
func WatchOrFail(v *screen.Visit, title view.Text, kept play.Kept, refusal error, back screen.Screen) screen.Step {
	if refusal != nil {
		return screen.Fail(refusal)
	}
	return Watch(v, title, kept, back)
}
