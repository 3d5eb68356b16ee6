package page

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
)

//go:embed static
var staticFolder embed.FS

// contentTypes is our own, since Windows's registry may call a script plain text.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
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

func static(name string) string {
	content, _ := staticFolder.ReadFile("static/" + name)
	return string(content)
}

// styles returns the style sheets as one.
func styles() string {
	return static("cards.css") + static("frame.css") + static("table.css") + static("blocks.css")
}

// staticFiles waits for the first request, which a door never gets.
var staticFiles = sync.OnceValue(func() map[string]*file {
	files := map[string]*file{"/style.css": newFile("style.css", []byte(styles()))}
	entries, _ := staticFolder.ReadDir("static")
	for _, entry := range entries {
		files["/"+entry.Name()] = newFile(entry.Name(), []byte(static(entry.Name())))
	}
	return files
})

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
