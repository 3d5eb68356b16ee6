package signin

import (
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// Welcome returns a screen that shows the sysop's picture until a key is pressed.
func Welcome(next screen.Screen) screen.Screen { return welcome{next: next} }

type welcome struct{ next screen.Screen }

func (welcome) Commands() []view.Command {
	return []view.Command{{Name: "go-on", Keys: view.AnyKey, Label: "goes on", Button: "go on", Primary: true}}
}

func (w welcome) Do(view.Input) screen.Step { return screen.Go(w.next) }

func (welcome) View() view.View { return view.View{Body: view.Picture{Art: view.WelcomeArt}} }
