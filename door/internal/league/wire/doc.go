// Package wire is what a league's hub and its members say to each other. Whatever
// it decodes is within the limits, and its names are plain text.
//
// A member posts a [Request] to /league over TLS 1.3, and gets an [Answer]. Both are
// gzipped JSON.
//
// # Trust
//
// An [Invitation] is soldoor://HOST:PORT/FINGERPRINT/SECRET. The member talks only to the
// certificate with that SHA-256, and sends "Authorization: Bearer SECRET.KEY", where the
// key is its own. It begins with an [Enquiry], which changes nothing. The first key to come
// with any other request keeps the invitation. The hub stores only hashes of the two.
//
// # Versions
//
// Both ends send the headers "Soldoor-League: 1" and Soldoor-Release. Releases may differ;
// protocols may not, and the error names both releases.
//
// # Names and addresses
//
// Each answer has the member's name and the hub's address, either of which may change. A
// member that hears of a new address calls that first, and the old one until the new has
// answered. Earlier releases neither send the address nor read it.
//
// # Results
//
// A member journals each change under a random mark. A request carries the results,
// withdrawn keys and names from after one mark up to another, and the hub takes them in
// one transaction if the first mark is its cursor. If the member does not know the cursor
// in the answer, one end has been restored, and it sends the journal from the start.
// A result's key is the same each time, so none is doubled.
//
// A member sends every game of Classic, even one with no move. The hub counts a day's
// first ones in the order in which it first had them.
//
// # Tables and deals
//
// A request says to which day the member is dealt, the stamps of the tables that it holds,
// and the games that it wants. The answer has what differs: deals as numbers with their
// cards, whole tables, those that are gone, and games. Either end sets "more" if another
// request is to follow.
//
// # Moves
//
// In "2.Ac+1Bs", an action is an optional mark (+ automatic, ? or ! a free or paid hint),
// optional seconds since the last, and then . for a draw, - for an undo, or a card and a
// pile. Cards are A to z, from the aces up in the order ♣♦♥♠. Piles are a to g, and s for
// the suit stack.
//
// # Refusals
//
// A request is refused whole with a status and a sentence:
//
//	400  a body that cannot be read
//	401  an unknown or used invitation
//	409  another protocol, or a clock more than 24 hours off
//	410  a BBS that is out of the league
//	413  over 1 MB, packed or not; over 500 changes; over 64 games wanted
//	429  over 4 requests a second from one BBS, after a burst of 200
//	503  a fault on the hub
//
// A single result is refused, among the answer's refusals, for an illegal move, a wrong
// deal or day, a second result on a deal, another BBS's player, a broken term of the
// league, over 50 tries or 64 KB of moves, a player's 51st game of Classic in a day, or a
// BBS's 1,001st player.
//
// A member refuses an answer over 4 MB, one that takes over 30 seconds, and cards that
// are not those of their number.
package wire
