/**
 * The scripts' names for what the server sends of a War table.
 *
 * @import * as api from "tallydeck/api"
 * @typedef {api.WarTable} Table
 * @typedef {api.SeatAtTable} Seat
 * @typedef {api.SeatView} Player
 * @typedef {api.HandView} Hand
 * @typedef {api.ShowdownView} Showdown
 * @typedef {api.Variant} Variant
 * @typedef {api.Help} Help
 * @typedef {api.Hindsight} Hindsight
 * @typedef {NonNullable<Seat["tree"]>} Tree
 */
export {};
