package store

import (
	"regexp"
	"strings"

	"github.com/jmoiron/sqlx/reflectx"
)

var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// columnNames maps a field such as FreeGames to the column free_games.
var columnNames = reflectx.NewMapperFunc("db", func(field string) string {
	return strings.ToLower(wordBreak.ReplaceAllString(field, "${1}_$2"))
})
