/** What is on the analysis board: the game's line, a line that is being tried, and the place shown. */

/** @import {Advice, Coaching, OpenBoard, OpenedGame, Point, Review, Slip} from "tallydeck/api" */
/**
 * A point, and what has been learned of it. `weighed` is about the move that led here.
 * @typedef {Point & {advice?: Advice, verdicts?: Record<string, Review["verdict"]>, chance?: number,
 *   weighed?: {cost: number, slip?: Slip, blow?: Coaching["blow"]}}} Known
 *
 * It leaves the game's line at the place `from`.
 * @typedef {{from: number, points: Known[], by: "player" | "coach" | "solver"}} Branch
 */

export class Study {
  /** @type {Branch | undefined} */
  branch;
  /** The branch is kept when it is left, until another is begun. */
  isTrying = false;
  /** @type {Review | undefined} */
  review;

  /** @param {OpenedGame} opened */
  constructor(opened) {
    this.opened = opened;
    this.game = /** @type {OpenBoard["game"]} */ (opened.game);
    /** @type {Known[]} */
    this.main = opened.points;
    this.place = opened.own?.stands_at ?? this.main.length - 1;
  }

  /** The line that the slider covers. */
  get line() {
    const { branch, main } = this;
    return branch && this.isTrying ? [...main.slice(0, branch.from + 1), ...branch.points] : main;
  }

  get here() {
    return this.line[this.place];
  }

  get isOnMain() {
    return this.here === this.main[this.place];
  }

  /** The number of the move that led to a place. @param {number} place */
  numberOf(place) {
    return this.opened.skipped + place;
  }

  /** @param {number} place */
  goTo(place, isTrying = this.isTrying) {
    this.isTrying = isTrying && !!this.branch;
    this.place = Math.max(0, Math.min(place, this.line.length - 1));
  }

  /** Make a move that either line already has next, and say whether one did. @param {string} move */
  follow(move) {
    const { branch, place } = this;
    if (this.isOnMain && this.main[place + 1]?.move?.move === move)
      this.goTo(place + 1, this.isTrying && place !== branch?.from);
    else if (this.line[place + 1]?.move?.move === move) this.goTo(place + 1);
    else if (this.isOnMain && branch?.from === place && branch.points[0].move?.move === move)
      this.goTo(place + 1, true);
    return this.place !== place;
  }

  /** Try these points from here, in place of whatever was tried from here before.
   * @param {Point[]} points @param {Branch["by"]} by */
  leave(points, by) {
    const from = this.isOnMain ? this.place : (this.branch?.from ?? 0);
    const kept = this.line.slice(from + 1, this.place + 1);
    this.branch = { from, points: [...kept, ...points], by };
    this.isTrying = true;
  }

  /** How a request names a stretch of a line. @param {Known[]} points */
  request([first, ...rest]) {
    const { options, own } = this.opened;
    const { position, most_home } = first;
    const moves = movesOf(rest).join(" ");
    return { game: this.game, options, table: own?.id, position, most_home, moves };
  }
}

/** The moves that led to these points. @param {Point[]} points */
export const movesOf = (points) => points.flatMap(({ move }) => (move ? [move.move] : []));
