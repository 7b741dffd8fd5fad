/**
 * What the server sends, and what each solitaire gives the shared table.
 *
 * @import * as api from "tallydeck/api"
 * @typedef {api.SolitaireTable} Table
 * @typedef {Table["view"]} View
 * @typedef {View["piles"]} Piles A face-down card is null.
 * @typedef {api.Transfer} Transfer
 * @typedef {Omit<Transfer, "move">} Shift
 * @typedef {Omit<api.OpenSolitaire, "game">} DealRequest
 * @typedef {Table["options"]} Options
 * @typedef {api.Preference} Preference
 * @typedef {api.Advice} Advice
 * @typedef {api.Frame} Frame
 * @typedef {api.Review} Review
 * @typedef {api.Slip} Slip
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
 * @property {import("../cards/art.js").Look} look Which faces the cards have.
 * @property {(piles: Piles, room: {width: number, height: number}, options: Options) => Layout} layout
 * @property {(pile: string) => [string, string]} names As a label, and inside a sentence.
 * @property {(pile: string, table: Table, piles: Piles) => {slot: Node[], panel?: Node[], spoken?: string}} caption
 *   What shows in a pile's empty place and in its panel, and what a screen reader says.
 * @property {(pile: string) => boolean} carriesRuns Whether a covered card can be dragged.
 * @property {(target: string, other: string) => boolean} standsFor Whether a drop on one pile serves for another.
 * @property {boolean} forgivesDrops Whether touching a legal pile is enough, whatever else is nearer.
 * @property {boolean} reasonsBeginWithMove Whether the coach's first sentence says what to do.
 * @property {() => boolean} showsTargets Whether the piles that take a picked card light up.
 * @property {(table: Table, spot: Spot) => Plan} tap With no card picked up.
 * @property {(table: Table, pile: string) => Plan} press A pile's own key, with no card picked up.
 * @property {Record<string, string>} keys The pile for each key.
 * @property {(options: Options) => string} describe The options, for the subtitle.
 */
export {};
