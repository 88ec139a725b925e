/** The server's messages, as `baraha.web.wire` defines them. */

/** @typedef {{name: string, open: boolean, bot: string | null, stand_in: boolean, online: boolean}} Seat */

/**
 * @typedef {object} Room
 * @property {number | null} seat
 * @property {"lobby" | "playing" | "pause" | "over"} phase
 * @property {Seat[]} seats
 * @property {number | null} host
 * @property {number} watchers
 * @property {number | null} clock
 * @property {boolean} hints
 * @property {string | null} rematch
 */

/** @typedef {import("../board/types.js").Match & {is_over: boolean, seal: string | null, salt: string | null}} Standing */

/**
 * @typedef {object} Line
 * @property {number} number
 * @property {number} at
 * @property {"text" | "phrase" | "notice"} kind
 * @property {string | null} key
 * @property {number | null} seat
 * @property {string} name
 * @property {string} text
 */

/**
 * @typedef {object} About
 * @property {string} id
 * @property {string} game
 * @property {number[][]} sides
 * @property {Record<string, string>} phrases
 * @property {number} name_length
 * @property {number} chat_length
 */

/**
 * @typedef {object} State
 * @property {About} table
 * @property {Room} room
 * @property {Line[]} chat
 * @property {number} version
 * @property {import("../board/types.js").Scene | null} scene
 * @property {import("../board/types.js").Beat[]} beats
 * @property {Standing} match
 * @property {number[]} [waiting]
 * @property {number} [seconds]
 */

/** @typedef {{type: string, [field: string]: any}} Message */

/**
 * @typedef {object} PastTable
 * @property {string} id
 * @property {string} game
 * @property {Room["phase"]} phase
 * @property {number} updated
 * @property {number} seat
 * @property {string[]} names
 * @property {boolean} your_turn
 * @property {number} hands
 * @property {number} hands_played
 * @property {string[]} totals
 * @property {number[]} wins
 * @property {"won" | "lost" | "tied" | null} outcome
 */

/** @typedef {{matches: number, matches_won: number, hands: number, hands_won: number}} Statistics */

export {};
