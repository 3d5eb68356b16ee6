package signin

import (
	"context"
	"slices"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// A browser's way in is buttons and whole forms, which a password manager can fill.

var (
	playNow     = view.Command{Name: "play-now", Keys: view.Enter + "P", Label: "play now", Primary: true}
	signIn      = view.Command{Name: "sign-in", Keys: "I", Label: "sign in"}
	makeAccount = view.Command{Name: "make-account", Keys: "A", Label: "make an account"}
)

// frontDoor is the first page.
type frontDoor struct{ visit *screen.Visit }

func (d frontDoor) Commands() (commands []view.Command) {
	accounts := d.visit.Config().Accounts
	if d.visit.ClosingWords() != "" {
		return []view.Command{signIn}
	}
	if d.visit.Destination == view.DailyBookmark {
		return d.waysToTheDaily()
	}
	if accounts.Guests {
		commands = append(commands, playNow)
	}
	commands = append(commands, signIn)
	if accounts.Signup {
		commands = append(commands, makeAccount)
	}
	return commands
}

// waysToTheDaily puts an account first, since a guest cannot play it.
func (d frontDoor) waysToTheDaily() (commands []view.Command) {
	accounts := d.visit.Config().Accounts
	if accounts.Signup {
		commands = append(commands, makeAccount)
	}
	commands = append(commands, signIn)
	commands[0].Primary = true
	commands[0].Keys += view.Enter
	if accounts.Guests {
		commands = append(commands, view.Command{Name: playNow.Name, Keys: "P", Label: "play another game as a guest"})
	}
	return commands
}

func (d frontDoor) Do(in view.Input) screen.Step {
	v := d.visit
	switch in.Command {
	case signIn.Name:
		return SignIn(v)
	case makeAccount.Name:
		return askForAccount(v)
	}
	v.Destination = ""
	step := SeatGuest(v)
	if step.TurnedAway {
		return step
	}
	modes := v.ModesThat(func(m *game.Mode) bool { return !m.Daily })
	if slices.Contains(modes, game.Standard) {
		return then(step, v.Routes.Play(v, game.Standard))
	}
	if len(modes) > 0 {
		return then(step, v.Routes.Play(v, modes[0]))
	}
	return step
}

// then takes a second step, with the first one's screen to fall back on.
func then(first, second screen.Step) screen.Step {
	if second.To == nil {
		second.To = first.To
	}
	return second.With(first.Err)
}

func (d frontDoor) View() view.View {
	v := d.visit
	words := "Klondike, with a daily challenge, tournaments and races. An account keeps your games and scores."
	if v.Destination == view.DailyBookmark {
		words = "Today's Daily Challenge is one deal for everyone. It needs an account, which takes a moment."
	}
	blocks := view.Stack{view.Choices(d.Commands()), view.Aside(words)}
	if closed := v.ClosingWords(); closed != "" {
		blocks = view.Stack{closedIntro(closed), view.Choices(d.Commands())}
	}
	return view.View{
		Title:    view.Plain(v.Config().Name),
		Body:     &view.Page{Banner: screen.Masthead, Blocks: blocks},
		First:    true,
		Bookmark: v.Destination,
	}
}

// A wholeForm keeps what has been typed when it is refused.
type wholeForm struct {
	title  string
	place  string // its bookmark
	fields view.Fields
	advice view.Lines
	other  *view.Command // leads to the form that the caller may have meant
	submit func(fields map[string]string) screen.Step
	back   func() screen.Step
	visit  *screen.Visit
}

func (f *wholeForm) Commands() []view.Command {
	commands := []view.Command{
		{Name: view.Submit, Label: f.title},
		{Name: view.Back, Keys: view.Escape, Label: "back"},
	}
	if f.other != nil {
		commands = append(commands, *f.other)
	}
	return commands
}

func (f *wholeForm) Do(in view.Input) screen.Step {
	switch in.Command {
	case view.Submit:
		return f.submit(in.Fields)
	case signIn.Name:
		return SignIn(f.visit)
	}
	return f.back()
}

func (f *wholeForm) View() view.View {
	return view.View{Title: view.Plain(f.title), Body: view.NewPage(f.fields, f.advice), Bookmark: f.place}
}

var (
	handleField      = view.Field{Name: "handle", Label: "Handle", Holds: view.HandleField}
	passwordField    = view.Field{Name: "password", Label: "Password", Holds: view.PasswordField}
	newPasswordField = view.Field{Name: "new", Label: "Password", Holds: view.NewPasswordField}
	againField       = view.Field{Name: "again", Label: "Password again", Holds: view.NewPasswordField}
	rememberField    = view.Field{Name: "remember", Label: "Stay signed in for 30 days", Tick: true}
)

// These begin the bookmarks of forms. The rest of one says where the caller is bound.
const (
	signInPlace = "form-in-"
	signUpPlace = "form-up-"
)

// ComeBack keeps a bookmark until the caller has signed in. A form's leads to that form at
// once, so that a lost line costs nothing that has been typed.
func ComeBack(v *screen.Visit, bookmark string) screen.Step {
	if destination, found := strings.CutPrefix(bookmark, signInPlace); found {
		v.Destination = destination
		return SignIn(v)
	}
	destination, found := strings.CutPrefix(bookmark, signUpPlace)
	v.Destination = destination
	if found && v.Config().Accounts.Signup {
		return askForAccount(v)
	}
	return screen.Step{}
}

// wayBack leads from a form to the first page, or to a guest's menu.
func wayBack(v *screen.Visit) func() screen.Step {
	return func() screen.Step {
		if v.Player == nil {
			return Open(v)
		}
		v.Destination = ""
		return v.ToMenu()
	}
}

// arrive goes on from a sign-in to wherever the caller was bound.
func arrive(v *screen.Visit, fields map[string]string, admitted screen.Step) screen.Step {
	if admitted.To == nil {
		return admitted
	}
	destination := v.Destination
	v.Remember, v.Destination = fields[rememberField.Name] != "", ""
	return then(admitted, v.Routes.Bookmark(v, destination))
}

// SignIn asks a browser for a handle and its password.
func SignIn(v *screen.Visit) screen.Step {
	submit := func(fields map[string]string) screen.Step {
		handle := account.CleanHandle(fields[handleField.Name])
		if exists, err := v.Accounts.Exists(handle); !exists {
			return screen.Say("Nobody has that handle.").With(err)
		}
		return tryPassword(v, handle, fields[passwordField.Name], func(who account.Profile) screen.Step {
			return arrive(v, fields, Admit(v, who, nil))
		})
	}
	fields := view.Fields{handleField, passwordField, rememberField}
	return screen.Go(&wholeForm{
		title:  "Sign in",
		place:  signInPlace + v.Destination,
		fields: fields,
		submit: submit,
		back:   wayBack(v),
	})
}

func askForAccount(v *screen.Visit) screen.Step {
	submit := func(fields map[string]string) screen.Step {
		handle := account.CleanHandle(fields[handleField.Name])
		if words := v.ClosingWords(); words != "" {
			return screen.TurnAway(words)
		}
		if !v.Config().Accounts.Signup {
			return screen.Say("This BBS takes no new accounts.")
		}
		if exists, err := v.Accounts.Exists(handle); exists || err != nil {
			return screen.Say("That handle is taken. Choose another, or sign in.").With(err)
		}
		if err := checkNewHandle(v, handle); err != nil {
			return screen.Fail(err)
		}
		return withNewPassword(fields, func(ctx context.Context, password string) screen.Step {
			who, err := v.Accounts.SignUp(ctx, v.Caller.Addr, handle, password)
			return arrive(v, fields, admitNew(v, who, err))
		})
	}
	return screen.Go(&wholeForm{
		title:  "Make an account",
		place:  signUpPlace + v.Destination,
		fields: view.Fields{handleField, newPasswordField, againField, rememberField},
		advice: append(view.Lines{view.Plain("Your handle is the name that others see.")}, passwordAdvice(v)...),
		other:  &view.Command{Name: signIn.Name, Label: "I have an account"},
		submit: submit,
		back:   wayBack(v),
		visit:  v,
	})
}

func withNewPassword(fields map[string]string, save saver) screen.Step {
	password := fields[newPasswordField.Name]
	if err := account.CheckPassword(password); err != nil {
		return screen.Fail(err)
	}
	if fields[againField.Name] != password {
		return screen.Say(notTheSame)
	}
	return screen.Slowly("Saving...", func(ctx context.Context) screen.Step { return save(ctx, password) })
}

func askForNewPassword(v *screen.Visit, back func() screen.Step, save saver) screen.Step {
	handle, current, next := handleField, passwordField, newPasswordField
	handle.Fixed = v.Handle
	current.Label = "Password now"
	next.Label = "New password"
	submit := func(fields map[string]string) screen.Step {
		return tryPassword(v, v.Handle, fields[current.Name], func(account.Profile) screen.Step {
			return withNewPassword(fields, save)
		})
	}
	return screen.Go(&wholeForm{
		title:  "Change password",
		place:  "form",
		fields: view.Fields{handle, current, next, againField},
		advice: passwordAdvice(v),
		submit: submit,
		back:   back,
	})
}
