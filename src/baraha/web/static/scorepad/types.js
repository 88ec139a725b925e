/** What the server sends and takes: see `baraha.pads.sheet` and `baraha.pads.entries`. */

/**
 * @typedef {{value: number, text: string}} Amount
 * @typedef {Record<string, boolean | number | string | null>} Options
 * @typedef {{game: string, names: string[], options: Options, hands?: number | null, dealer?: number | null}} Setup
 * @typedef {{cards: string, secrets: string, sowee: string, bounit: string, source: string, extra: string}} Win
 * @typedef {{winner: number | null, noted: number[], win?: Partial<Win>, amount?: string, left?: number[]}} Entry
 */

/**
 * @typedef {object} HandLine
 * @property {number} id
 * @property {number | null} number Null for a removed hand.
 * @property {number} dealer
 * @property {Entry} entry
 * @property {string} words
 * @property {string} way
 * @property {Amount[]} scores
 * @property {Amount[]} totals
 */

/**
 * @typedef {object} Sheet
 * @property {string} id
 * @property {number} version
 * @property {string} title
 * @property {Setup} setup
 * @property {number} played
 * @property {boolean} is_over
 * @property {number} dealer
 * @property {number[]} leaders
 * @property {string} standing
 * @property {number[]} noted
 * @property {number} most_noted
 * @property {Amount[]} totals
 * @property {number[]} wins
 * @property {{names: string, total: Amount}[]} partnerships
 * @property {{payer: number, payee: number, amount: Amount}[] | null} payments
 * @property {HandLine[]} hands The latest first.
 * @property {number} earlier
 */

/**
 * @typedef {object} Quote
 * @property {string} [problem]
 * @property {Record<string, string>} [readings]
 * @property {Partial<Win>} [win]
 * @property {string[]} [possible_secrets]
 * @property {{label: string, cards: string[]}[]} [groups]
 * @property {{label: string, cards: string[], amount: Amount}[]} [lines]
 * @property {boolean} [may_draw]
 * @property {Amount} [total]
 * @property {Amount[]} [scores]
 */

/**
 * An entry as it stands in the form.
 * @typedef {object} Draft
 * @property {number | null} hand The id of the hand being corrected, or null for a new one.
 * @property {number} after The id of the pad's last hand, when this one is new.
 * @property {number} seen The version of the pad that its writer has been shown.
 * @property {number[]} base The counts that had been noted on the pad by then.
 * @property {number | null} [winner] Null when nobody won, and missing until it is chosen.
 * @property {number[]} noted
 * @property {string[]} left
 * @property {string} mode
 * @property {Win} win
 * @property {string} amount
 */

export {};
