/**
 * What goes into the board and comes out of it. Scenes and beats are made by `baraha.web.scenes`.
 *
 * A page links `board/board.css`, gives `createBoard` an element with a definite height, and feeds it frames.
 */

/** @typedef {string} Card Rank, then suit: `Ko`, `10h`. */
/** @typedef {string} Move A move's text: `6h`, `discard 5o`, or `next` between two hands. */

/**
 * @typedef {object} BoardOptions
 * @property {string} game
 * @property {(move: Move) => Promise<unknown>} onMove Rejects with an Error whose message the player is shown.
 * @property {(move: Move) => Promise<string>} explain Why a move is illegal, without playing it.
 * @property {() => Promise<{move: Move, reason: string, advice?: string}>} [onHint] Adds a hint button.
 * @property {() => unknown} [onRematch] Adds a rematch button at the end of the match.
 * @property {(hand: number) => string} [reviewAt] Adds a link from a hand's result to its review.
 * @property {(frame: Frame) => void} [onShown] Called when a frame's turn in the queue comes and it is drawn.
 * @property {boolean} [autoResult] False keeps the end-of-hand sheet shut until the player asks for it.
 */

/**
 * @typedef {object} Board
 * @property {(frame: Frame) => void} show Queue an update, whose beats are the new ones. It is shown at the player's pace.
 * @property {(frame: Frame) => void} jump Drop the queue and show a frame at once. Its beats are the whole hand so far.
 * @property {(changes: Partial<Frame>) => void} amend Change `seats`, `waiting` or `hints` of the newest frame.
 * @property {() => Promise<void>} settled Resolves when every queued frame has been shown.
 * @property {(marks: Marks) => void} highlight Point at cards or moves until the next move; `{}` clears.
 * @property {(text: string) => void} say Put a sentence in the prompt until the next tap or move.
 * @property {() => void} destroy
 */

/** @typedef {{cards?: Card[], moves?: Move[]}} Marks */

/**
 * @typedef {object} Frame
 * @property {Scene} scene
 * @property {Beat[]} beats
 * @property {Seat[]} seats
 * @property {Match} [match] Without it there is no score sheet and no next hand.
 * @property {number[]} [waiting] Between two hands, the seats that have not sent `next` yet.
 * @property {boolean} [hints] False hides the hint button.
 * @property {boolean} [readOnly] True offers no moves, whatever the scene allows, and drops the row of buttons.
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | boolean | null} [bot] Truthy while a bot plays the seat.
 * @property {boolean} [online] False marks a person as away.
 */

/**
 * @typedef {object} Match
 * @property {number} hand The number of the hand on the table, from 1.
 * @property {number} hands
 * @property {Result[]} rows The finished hands, with the one on the table as soon as it is over.
 * @property {number[]} totals
 * @property {number[]} wins
 * @property {number[]} winners Empty until the match is over.
 * @property {boolean} is_tie
 */

/** @typedef {{winner: number | null, scores: number[]}} Result */
/** @typedef {{kind: string, seat: number, text: string, card: Card | null}} Beat */
/** @typedef {{cards: Card[], label?: string, complete?: boolean, laid?: boolean}} Group */
/** @typedef {{pattern: string, ranks: Record<string, string>, suits: Record<string, string>}} CardWords */

/**
 * @typedef {object} Scene
 * @property {string} game
 * @property {number | null} seat Null for an onlooker.
 * @property {number} dealer
 * @property {number | null} turn Whose turn it is; null when the hand is over.
 * @property {Move[]} legal Empty unless this seat must decide.
 * @property {number[]} counts
 * @property {number[][]} sides
 * @property {CardWords} words
 * @property {Result | null} result
 * @property {Group[]} groups This seat's own cards.
 * @property {Group[][] | null} hands Everyone's cards, when they are open.
 */

/**
 * @typedef {object} CuajoParts
 * @property {"draw" | "offer" | "discard" | "over"} phase
 * @property {Card} sowee
 * @property {number} stock
 * @property {Card | null} cover
 * @property {number[]} secret_counts
 * @property {Card[][]} discards
 * @property {Card | null} last_discard
 * @property {Card | null} received
 * @property {boolean[]} purro
 * @property {number[]} penalties
 * @property {number[]} money
 * @property {string} currency
 * @property {number} secret_price
 * @property {Card[]} waits
 * @property {Record<Card, Card[]>} purro_discards
 * @property {Payment | null} payment
 */
/** @typedef {Scene & CuajoParts} CuajoScene */

/**
 * @typedef {object} Payment
 * @property {number} total
 * @property {{label: string, cents: number, cards: Card[]}[]} lines
 * @property {Card} bounit
 * @property {"stock" | "discard" | "claim"} source
 * @property {Card[]} extra
 */

/**
 * @typedef {object} PekwaParts
 * @property {string[]} ranks
 * @property {string} start
 * @property {Card[]} played
 * @property {Card[]} open_cards
 * @property {number[]} passes
 * @property {"wins" | "penalties"} scoring
 */
/** @typedef {Scene & PekwaParts} PekwaScene */

/**
 * The moment on the table, as a game's script is given it.
 * @template {Scene} [S=Scene]
 * @typedef {object} View
 * @property {Frame} frame
 * @property {S} scene
 * @property {Move[]} legal The moves that can be made now: none while later frames are still to be shown.
 * @property {Card | null} selected
 * @property {Beat[]} log
 * @property {Marks} marks
 */

/**
 * A button. It keeps its place for as long as its `id` is offered, and says why when it cannot be used.
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {string} [detail] A second, smaller line.
 * @property {Move} [move]
 * @property {string} [why] What to say when there is no move yet.
 * @property {boolean} [asks] It is ready to be pressed even without a move: `why` asks for what is missing.
 * @property {() => unknown} [run] What to do in place of a move.
 * @property {string} [key] The letter that presses it.
 * @property {"plain" | "warning"} [tone]
 */

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {string} [note] A smaller line above, which may be cut short.
 * @property {string} [warning] The same, but always shown in full.
 * @property {Card[]} [cards]
 * @property {Action[]} [actions]
 */

/** @typedef {{moves: Move[], lifted?: boolean, dimmed?: boolean, badge?: string, note?: string}} CardUse */
/** @typedef {{card: Card | null, from: Element | null, to: () => Element | null}} Flight */
/** @typedef {{sound?: string, hold?: number, call?: string, loud?: boolean}} Cue */

/**
 * What the board lends to a game's script.
 * @typedef {object} Host
 * @property {(move: Move) => void} attempt Make a move, or say why it cannot be made.
 * @property {(title: string, ...body: Node[]) => void} open Open a sheet.
 * @property {(card: Card) => Element | null} held The copy of a card in the player's hand that was picked or came last.
 */

/**
 * All that is particular to one game. The script named after the game exports `createTable(host)`, which returns it.
 * @template {Scene} [S=any]
 * @typedef {object} Table
 * @property {HTMLElement} element
 * @property {string} pack The sprite with the cards.
 * @property {string} suits In the order of sorting.
 * @property {(scene: S) => string[]} ranks In the order of sorting.
 * @property {string[]} sorts Of "groups", "suit" and "rank", the usual one first.
 * @property {(scene: S) => number} most The number of cards that the hand is sized for.
 * @property {(view: View<S>) => void} draw
 * @property {(seat: number) => HTMLElement} place
 * @property {(view: View<S>, card: Card) => CardUse} use What a held card is for. Its usual move comes first.
 * @property {(view: View<S>) => Action[]} actions
 * @property {(view: View<S>) => Action[]} [calls] A question that stops play until it is answered.
 * @property {(view: View<S>) => Prompt} prompt
 * @property {(beat: Beat, before: S) => Flight[]} flights Asked before the table is drawn anew; `to` is asked after.
 * @property {(beat: Beat, scene: S) => Cue} cue
 * @property {(scene: S, score: number) => string} amount
 * @property {(scene: S) => string} goal What decides the match, in a sentence.
 * @property {(view: View<S>) => Node[]} result The body of the end-of-hand sheet.
 */

export {};
