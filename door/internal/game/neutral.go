package game

import "fmt"

// NeutralWord is what every neutral name starts with.
const NeutralWord = "Caller"

// NeutralName is shown for a player whose own name may be private.
func NeutralName(id PlayerID) string { return fmt.Sprintf("%s %d", NeutralWord, id) }
