/**
 * What the server sends of a War table.
 *
 * @typedef {{cards: string[], numbers: number[], expression: string | null, value: string | null,
 *   answered: boolean, counts: boolean, misses: number, struck_out: string | null}} Hand
 * @typedef {{seat: number, status: "in" | "out" | "conceded", deck: number, prisoners: number,
 *   down: number, tally: number, reshuffled: boolean, hand: Hand, held: string[],
 *   asked: number | null,
 *   right_first: number | null}} Player
 * @typedef {{round: number, hands: Hand[], best: number[], result: "taken" | "battle" | "centre",
 *   cards: number}} Showdown
 * @typedef {{phase: "call" | "choose" | "answer" | "compare" | "over", hand_size: number,
 *   call: string | null, round: number, skirmish: number,
 *   skirmishes: number | null, battles: number, ending: string, seats: Player[], to_act: number[],
 *   stake: number, centre: number, gone: number, unplayed: number, last: Showdown | null,
 *   winners: number[], can_play_on: boolean}} View
 * @typedef {{id: string, name: string, hands: number[], form: string, signed: boolean,
 *   goal: string}} Variant
 * @typedef {{picture: string, profile: string | null, computer: string | null,
 *   pictures?: boolean, extra?: boolean, remote?: boolean}} Choice
 * @typedef {{nudge: string, mistake: string | null, pictured: boolean, answer: string | null,
 *   steps: string[]}} Help
 * @typedef {{value: number} | {operation: string, operand: Tree}
 *   | {operation: string, left: Tree, right: Tree}} Tree
 * @typedef {{seat: number, expression: string, value: string, beaten: boolean, proved: boolean,
 *   best: string, share: number | null, nudge: string, steps: string[]}} Hindsight
 * @typedef {Choice & {name: string, vacant: boolean, away: boolean, help: Help | null,
 *   tree: Tree | null,
 *   extra_question: {expression: string, help: Help | null} | null}} Seat
 * @typedef {{id: string, version: number, options: Record<string, any>, variant: Variant,
 *   highest: number, practice: boolean, calls: string[], mine: number[], shared: boolean,
 *   rematch: boolean, full: boolean,
 *   pointing: boolean, operations: string[], seats: Seat[], view: View, elapsed_ms: number}} Table
 */
export {};
