package layers

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// order has the layers from the top down. A package may import only from lower ones, and from
// its own family. A name stands for a family: a package, and those beneath it that are not
// listed themselves. Names are relative to door/internal, or else begin with a slash.
var order = [][]string{
	{"/cmd", "cmd", "e2e", "fifthgame", "layers"},
	{"doortest"},
	{"/door/cli"},
	{"/door"},
	{"installation"},
	{"ui/sysop"},
	{"admin"},
	{"server"},
	{"session"},
	{"bulletin"},
	{"look", "page"},
	{"ui"},
	{"ui/screen"},
	{"view"},
	{"maintenance"},
	{"event", "news", "league"},
	{"play"},
	{"account", "presence", "backup"},
	{"store"},
	{"settings", "clock", "race"},
	{"game"},
	{"line"},
	{"config"},
	{"clean", "dealfile"},
	{"files", "owner", "testbuild"},
	{"/ansi", "/engine/solver"},
	{"/engine"},
}

// never has the lower layers that a family must still do without.
var never = map[string][]string{
	"ui":        {"/ansi", "store"},
	"ui/screen": {"/ansi", "store"},
	"ui/sysop":  {"/ansi", "store", "look", "page"},
	"session":   {"store"},
	"look":      {"ui", "ui/screen", "store"},
	"page":      {"ui", "ui/screen", "store"},
}

// only has all that a family of plain data may import.
var only = map[string][]string{
	"view": {"game", "/engine"},
	"race": {"game", "/engine"},
	"game": {"/engine"},
}

// nameOf takes a folder, given from the top of the project.
func nameOf(folder string) string {
	if name, isInternal := strings.CutPrefix(folder, "door/internal/"); isInternal {
		return name
	}
	return "/" + folder
}

// placeOf returns a package's family, and its layer counted from the top: -1 if it has none.
func placeOf(name string) (family string, layer int) {
	for family = name; family != "." && family != "/"; family = path.Dir(family) {
		for layer, families := range order {
			if slices.Contains(families, family) {
				return family, layer
			}
		}
	}
	return "", -1
}

// objection returns why one package may not import another, or "" if it may.
func objection(from, to string) string {
	family, layer := placeOf(from)
	imported, importedLayer := placeOf(to)
	allowed, isLimited := only[family]
	switch {
	case family == imported:
		return ""
	case importedLayer <= layer:
		return fmt.Sprintf("%s is not below %s", to, family)
	case slices.Contains(never[family], imported):
		return fmt.Sprintf("%s must do without %s", family, imported)
	case isLimited && !slices.Contains(allowed, imported):
		return fmt.Sprintf("%s may import only %v", family, allowed)
	}
	return ""
}

// importsByFile reads the files of every system, but not tests, which may import anything.
func importsByFile(t *testing.T) map[string][]string {
	project := os.DirFS("../../..")
	imports := map[string][]string{}
	err := fs.WalkDir(project, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(project, file)
		if err != nil {
			return err
		}
		imports[file], err = ownImports(file, source)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

func ownImports(file string, source []byte) (names []string, err error) {
	parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	for _, spec := range parsed.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		if folder, isOurs := strings.CutPrefix(imported, "soldoor/"); isOurs {
			names = append(names, nameOf(folder))
		}
	}
	return names, nil
}

func TestImportsPointDownward(t *testing.T) {
	imports := importsByFile(t)
	if !slices.Contains(imports["cmd/soldoor/main.go"], "/door/cli") {
		t.Fatalf("the program's own imports were not found among those of %d files", len(imports))
	}
	for file, imported := range imports {
		from := nameOf(path.Dir(file))
		if _, layer := placeOf(from); layer < 0 {
			t.Errorf("%s: %s has no place in the order", file, from)
			continue
		}
		for _, to := range imported {
			if why := objection(from, to); why != "" {
				t.Errorf("%s imports %s, but %s", file, to, why)
			}
		}
	}
}

func TestWrongImportsAreObjectedTo(t *testing.T) {
	for _, wrong := range []string{
		"store play", "event news", "/engine /engine/solver", "/ansi files", "line/web server",
		"ui/table look", "ui/menu page", "ui /ansi", "ui/boards store", "ui/screen ui/table",
		"view play", "game config", "look/art ui/screen", "installation doortest", "play unheard",
	} {
		from, to, _ := strings.Cut(wrong, " ")
		if objection(from, to) == "" {
			t.Errorf("%s may import %s", from, to)
		}
	}
}
