package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"golang.org/x/image/font/gofont/gomonobold"
)

//go:embed page
var pageFolder embed.FS

// policy lets the page use its own files and its own socket, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; " +
	"require-trusted-types-for 'script'"

// contentTypes is our own, since Windows's registry may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".ttf": "font/ttf",
}

// A file is ready to send.
type file struct {
	contentType, tag string
	whole, packed    []byte
}

func newFile(name string, content []byte) *file {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // a buffer takes it all
	packer.Close()
	sum := sha256.Sum256(content)
	return &file{
		contentType: contentTypes[path.Ext(name)],
		tag:         fmt.Sprintf(`W/"%x"`, sum[:12]),
		whole:       content,
		packed:      packed.Bytes(),
	}
}

// pageFiles waits for the first request, which a door never gets.
var pageFiles = sync.OnceValue(func() map[string]*file {
	files := map[string]*file{"/font.ttf": newFile("font.ttf", gomonobold.TTF)}
	entries, _ := pageFolder.ReadDir("page")
	for _, entry := range entries {
		content, _ := pageFolder.ReadFile("page/" + entry.Name())
		files["/"+strings.TrimSuffix(entry.Name(), "index.html")] = newFile(entry.Name(), content)
	}
	return files
})

func serveFile(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policy)
	if f := pageFiles()[r.URL.Path]; f != nil {
		f.serve(w, r)
	} else {
		http.Error(w, "There is no such page. The game is at / and its boards at /scores.", http.StatusNotFound)
	}
}

func (f *file) serve(w http.ResponseWriter, r *http.Request) {
	header, content := w.Header(), f.whole
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", f.tag)
	// A browser asks each time, so it never mixes the scripts of two releases.
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = f.packed
	}
	r.Header.Del("Range") // the files are too small to need it
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
