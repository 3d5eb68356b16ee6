package page

import (
	"cmp"
	"encoding/json"
	"html/template"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/view"
)

// A Site serves the page, its files and the scores. Every address in them is relative, so
// that a proxy may put the game under any path.
type Site struct {
	Config   func() *config.Config
	Pictures Pictures
	Scores   func() ([]byte, error) // makes that page
	Log      *slog.Logger

	scores    scoresCache
	shells    fileCache[shell]
	manifests fileCache[string] // by the game's name
	pictures  fileCache[*ansi.Canvas]
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policy(r.Host))
	if f := s.fileAt(r); f != nil {
		f.serve(w, r)
	} else if r.URL.Path == "/scores" {
		s.serveScores(w, r)
	} else {
		http.Error(w, "There is no such page. The game is at / and its boards at /scores.", http.StatusNotFound)
	}
}

// policy lets the page use its own files and its own socket, and nothing else.
func policy(host string) string {
	// Safari before 15.4 does not count a socket as 'self'.
	sockets := ""
	if !strings.ContainsAny(host, " ;,'*[") {
		sockets = " ws://" + host + " wss://" + host
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; " +
		"connect-src 'self'" + sockets + "; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
}

func (s *Site) fileAt(r *http.Request) *file {
	address := strings.TrimPrefix(r.URL.Path, "/")
	if shell, found := s.shellAt(address, r); found {
		return s.shells.get(shell, shellFile)
	}
	if address == "manifest.webmanifest" {
		return s.manifests.get(s.Config().Name, manifestFile)
	}
	for art, at := range pictureAddresses {
		if at != address {
			continue
		}
		if picture := s.Pictures(art); picture != nil {
			return s.pictures.get(picture, pictureFile)
		}
	}
	return staticFiles()[r.URL.Path]
}

func pictureFile(picture *ansi.Canvas) *file {
	return newFile("picture.svg", []byte(drawPicture(picture)))
}

// A shell is the page before the server has sent it a view.
type shell struct {
	template           string
	Name, Theme        string
	Title, Description string // for a link's preview
	Root               string // the way up to the game's own address
	URL                string // that address in full, where the sysop has given it
	Preview            string
	Bookmark           string
}

// Sprites returns the cards' pictures.
func (shell) Sprites() template.HTML { return template.HTML(static("cards.svg")) }

func shellFile(page shell) *file { return newFile("index.html", []byte(execute(page.template, page))) }

func (s *Site) shellAt(address string, r *http.Request) (shell, bool) {
	cfg := s.Config()
	page := shell{
		template:    "shell",
		Name:        cfg.Name,
		Theme:       cfg.Art.Theme,
		Title:       cfg.Name,
		Description: "Klondike solitaire, with a daily challenge, tournaments and races. Play now, with no account.",
		Root:        "./",
	}
	kind, digits, _ := strings.Cut(address, "/")
	number, err := strconv.ParseUint(digits, 10, 64)
	switch {
	case address == "" && r.URL.Query().Has("plain"):
		page.template = "plain"
	case address == "":
	case address == view.DailyBookmark:
		page.Bookmark = view.DailyBookmark
		page.Title = "Today's Daily Challenge · " + cfg.Name
		page.Description = "One winnable deal a day, the same for everyone. The fewest moves win."
	case kind == view.DealBookmark && err == nil:
		page.Bookmark, page.Root = view.Bookmark(kind, strconv.FormatUint(number, 10)), "../"
		page.Title = "Deal " + digits + " · " + cfg.Name
		page.Description = "Can you win this deal of Klondike solitaire? Play it now, with no account."
	case kind == view.GameBookmark && err == nil:
		page.Bookmark, page.Root = view.Bookmark(kind, strconv.FormatUint(number, 10)), "../"
		page.Title = "A game to watch · " + cfg.Name
		page.Description = "Watch this game of Klondike solitaire move by move, and then try its deal."
	default:
		return page, false
	}
	page.URL = cfg.Web.PublicURL()
	page.Preview = cmp.Or(page.URL, page.Root) + "preview.png"
	return page, true
}

func manifestFile(name string) *file {
	type icon struct {
		Source  string `json:"src"`
		Sizes   string `json:"sizes"`
		Purpose string `json:"purpose"`
	}
	manifest, _ := json.Marshal(struct { // it has only strings
		Name       string `json:"name"`
		Short      string `json:"short_name"`
		Start      string `json:"start_url"`
		Display    string `json:"display"`
		Background string `json:"background_color"`
		Icons      []icon `json:"icons"`
	}{
		Name:       name,
		Short:      "Solitaire",
		Start:      "./",
		Display:    "standalone",
		Background: "#12633a",
		Icons: []icon{
			{Source: "icon-192.png", Sizes: "192x192", Purpose: "any maskable"},
			{Source: "icon-512.png", Sizes: "512x512", Purpose: "any maskable"},
		},
	})
	return newFile("manifest.webmanifest", manifest)
}
