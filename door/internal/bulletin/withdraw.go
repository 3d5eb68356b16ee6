package bulletin

import (
	"os"
	"path/filepath"
	"slices"
)

// withdrawAllBut deletes the bulletins of games that have been switched off. Left
// behind, they would go on showing a name that has since been banned or changed.
func withdrawAllBut(dir string, current []file) {
	for _, name := range ownFileNames() {
		if !slices.ContainsFunc(current, func(f file) bool { return f.name == name }) {
			withdraw(filepath.Join(dir, name))
		}
	}
}

// withdraw deletes a bulletin, if the game wrote it.
func withdraw(path string) {
	if content, _ := readOurs(path); content != "" {
		os.Remove(path)
	}
}
