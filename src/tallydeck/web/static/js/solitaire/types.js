/**
 * What the server sends, and what each solitaire gives the shared table.
 *
 * @typedef {Record<string, (string | null)[]>} Piles A face-down card is null.
 * @typedef {{source: string, target: string, count: number}} Shift
 * @typedef {Shift & {move: string}} Transfer
 * @typedef {{piles: Piles, moves: Transfer[], sequences?: Record<string, number[]>,
 *   turnovers_left?: number | null}} View
 * @typedef {Record<string, string | number | boolean | null>} Options
 * @typedef {{winnable: boolean, grade: number | null}} Preference
 * @typedef {{id: string, version: number, game: string, options: Options, number: number | null,
 *   cards: string | null, winnable: boolean, grade: number | null,
 *   preference: Preference, peeked: boolean,
 *   hinted: boolean, daily: string | null, guided: boolean, timed: boolean,
 *   challenge: string | null, next_card: {helpful: number, unseen: number} | null, view: View,
 *   outcome: "playing" | "won" | "lost", stuck: boolean, can_undo: boolean, can_redo: boolean,
 *   can_finish: boolean, moves: number, elapsed_ms: number, score: number | null,
 *   advice: Advice | null, lesson: string | null,
 *   on_the_way: View[]}} Table
 * @typedef {{move: string | null, reason: string, chances: Record<string, number>,
 *   plan: Record<string, number[]>}} Advice
 * @typedef {"winnable" | "unwinnable" | "unknown"} Verdict
 * @typedef {{view: View, move: Transfer | null, reason: string}} Frame
 * @typedef {{verdict: Verdict, deal: Verdict, last_winnable: number | null,
 *   first_lost: number | null, losing_move: Frame | null, win: Frame[],
 *   blockage: {step: number, waits_for: number, chain: number[]} | null}} Review
 * @typedef {{place: number, played: Transfer, better: Frame, best: number, left: number}} Slip
 * @typedef {{start: number, chances: number[], slips: Slip[], cost_of_choices: number, luck: number,
 *   blow: {place: number, card: string, before: number, after: number} | null}} Coaching
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {Point & {turn?: number, fanned?: boolean, covered?: boolean, raised?: boolean}} Place
 * @typedef {object} PileLayout
 * @property {Point} base Where an empty pile is marked.
 * @property {Box} zone What counts as this pile for a tap or a drop.
 * @property {Place[]} places One for each card.
 * @property {Box} [panel] Room for the pile's caption.
 * @typedef {{width: number, height: number, piles: Record<string, PileLayout>,
 *   bigCorners?: boolean}} Layout
 *
 * A card in a pile. Without `card` it is the pile as a whole.
 * @typedef {{pile: string, card?: string | null}} Spot
 *
 * What a gesture comes to: a command, a card to pick up, a question for the server, or a remark.
 * @typedef {{action: string, shift?: Shift} | {select: Spot | null} | {why: Spot, target: string}
 *   | {remark: string, about: Spot}} Plan
 *
 * @typedef {object} Game
 * @property {import("../cards/art.js").Look} look
 * @property {(piles: Piles, room: {width: number, height: number}, options: Options) => Layout} layout
 * @property {(pile: string) => [string, string]} names As a label, and inside a sentence.
 * @property {(pile: string, table: Table, piles: Piles) => {slot: Node[], panel?: Node[], spoken?: string}} caption
 * @property {(pile: string) => boolean} carriesRuns Whether a covered card can be dragged.
 * @property {(target: string, other: string) => boolean} standsFor Whether a drop on one pile serves for another.
 * @property {boolean} forgivesDrops Whether touching a legal pile is enough, whatever else is nearer.
 * @property {boolean} reasonsBeginWithMove Whether the coach's first sentence says what to do.
 * @property {() => boolean} showsTargets
 * @property {(table: Table, spot: Spot) => Plan} tap With no card picked up.
 * @property {(table: Table, pile: string) => Plan} press A pile's own key, with no card picked up.
 * @property {Record<string, string>} keys The pile for each key.
 * @property {(options: Options) => string} describe
 */
export {};
