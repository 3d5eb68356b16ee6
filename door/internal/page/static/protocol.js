// The messages on the socket, as the server's page package defines them. Only the type checker reads this file.

/**
 * @typedef {object} Command
 * @property {string} [command] its name; or else
 * @property {string} [key] a key that may stand for one
 * @property {string} [card]
 * @property {string} [to] a pile's letter
 * @property {number} [row]
 * @property {Record<string, string>} [fields]
 * @property {number} [screen] the one that it was made on
 */

/**
 * @typedef {object} State
 * @property {number} arrival changes at each new screen
 * @property {number} screen changes then too, and as a question comes or goes
 * @property {"table" | "page" | "picture"} kind
 * @property {string} title
 * @property {string} theme
 * @property {boolean} animations
 * @property {boolean} asking
 * @property {boolean} first there is no screen to go back to
 * @property {string} bookmark
 * @property {string} link
 * @property {string} keys those that the screen takes
 * @property {string} anyKey the command that any other key or tap gives
 * @property {boolean} selects the arrows move a selection, and do not scroll
 * @property {{label: string, holds: string}} [field] what the plain page is asking for
 */

/**
 * @typedef {object} TableState
 * @property {Record<string, string[]>} moves for each card, the moves that taking hold of it can make, as "7H-c"
 * @property {boolean} playable
 * @property {boolean} wholeRuns
 * @property {boolean} tapToMove
 * @property {boolean} mirrored
 * @property {boolean} fresh no move has been made
 * @property {boolean} won
 * @property {number} draw
 * @property {string} cursor the id of a pile
 * @property {string[]} held
 * @property {string[]} targets
 * @property {string[]} marked
 * @property {string[]} [made] at a mistake: a card or the stock, and the pile that it went to
 * @property {string[]} [better] likewise
 */

/**
 * @typedef {object} Update
 * @property {number} now on the server's clock, in ms
 * @property {number} [done] the number of the last command that it has dealt with
 * @property {State} [state]
 * @property {TableState} [table]
 * @property {[string, string][]} [regions] ids, each with its markup
 * @property {string} [text] for the plain page
 * @property {string} [announce]
 * @property {string} [copy]
 * @property {{tab: string, secret: string}} [seat]
 * @property {string} [grant] to be changed for a cookie
 * @property {"left" | "for now" | "for good"} [ended]
 * @property {string} [farewell]
 */

export {};
