/** The ways in which the cards fly after a win. Each is a card's path, as numbers. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number, card: number}} Room `card` is a card's width.
 * @typedef {object} Flier
 * @property {Point} home The middle of the card, where it lies.
 * @property {number} pile Which of the four foundations it is in.
 * @property {number} depth How many cards cover it.
 * @property {number} order Its turn, when the piles give up their top cards in rotation.
 * @typedef {Point & {at: number, turn: number, scale: number}} Pose `at` is in seconds.
 * @typedef {(flier: Flier, room: Room) => Pose[]} Display From home, and back there.
 */

const FULL_TURN = 2 * Math.PI;
/** The browser moves a card in a straight line from one pose to the next. */
const POSES_A_SECOND = 20;

/** From 0 to 1, gently at both ends. @param {number} share */
function eased(share) {
  const within = Math.min(1, Math.max(0, share));
  return within * within * (3 - 2 * within);
}

/** @param {number} from @param {number} to @param {(at: number) => Omit<Pose, "at">} pose */
function sampled(from, to, pose) {
  const steps = Math.ceil((to - from) * POSES_A_SECOND);
  const times = Array.from({ length: steps + 1 }, (_, n) => from + ((to - from) * n) / steps);
  return times.map((at) => ({ ...pose(at), at }));
}

/** Leave home, join a moving figure, and come back.
 * @param {Point} home @param {number} from @param {number} to
 * @param {(at: number) => Omit<Pose, "at">} figure @param {number} joining In seconds. */
function excursion(home, from, to, figure, joining = 0.6) {
  const [first, last] = [from, to].map((at) => 360 * Math.round(figure(at).turn / 360));
  return sampled(from, to, (at) => {
    const away = eased((at - from) / joining) * eased((to - at) / 0.6);
    const { x, y, turn, scale } = figure(at);
    const upright = at < (from + to) / 2 ? first : last;
    return {
      x: home.x + (x - home.x) * away,
      y: home.y + (y - home.y) * away,
      turn: upright + (turn - upright) * away,
      scale: 1 + (scale - 1) * away,
    };
  });
}

/** @param {Point} middle @param {number} radius @param {number} angle Clockwise from the top. */
const around = (middle, radius, angle) => ({
  x: middle.x + radius * Math.sin(angle),
  y: middle.y - radius * Math.cos(angle),
  turn: (angle / FULL_TURN) * 360,
});

/** Card after card leaps off, and bounces away along the foot of the table. @type {Display} */
function cascade({ home, order }, { width, height, card }) {
  const floor = Math.max(home.y + 1, height - 0.7 * card);
  const gravity = 5.2 * height;
  const isLeftwards = Math.random() < 0.15 + (0.7 * home.x) / width;
  const edge = isLeftwards ? -card : width + card;
  const seconds = 1.1 + 0.7 * Math.random();
  const start = 3.7 * (order / 52) ** 0.8;
  const speed = (edge - home.x) / seconds;
  const bounce = 0.6 + 0.25 * Math.random();
  const poses = [];
  let [at, y, rising] = [0, home.y, (0.15 + 0.85 * Math.random()) * Math.sqrt(gravity * home.y)];
  while (at < seconds) {
    const impact = Math.sqrt(rising ** 2 + 2 * gravity * (floor - y));
    const lands = Math.min(seconds, at + Math.max(0.05, (rising + impact) / gravity));
    const arc = sampled(start + at, start + lands, (now) => {
      const flown = now - start - at;
      const down = Math.min(floor, y - rising * flown + (gravity * flown ** 2) / 2);
      return { x: home.x + speed * (now - start), y: down, turn: 0, scale: 1 };
    });
    poses.push(...arc);
    [at, y, rising] = [lands, floor, bounce * impact];
  }
  // It waits out of sight, and drops back on to its pile, the lowest card first.
  const back = 5.6 + (51 - order) * 0.008;
  const above = { x: home.x, y: -card, turn: 0, scale: 1 };
  const drop = sampled(back, back + 0.35, (now) => ({
    ...above,
    y: -card + (home.y + card) * eased((now - back) / 0.35),
  }));
  return [...poses, { ...above, x: edge, at: back - 0.02 }, ...drop];
}

/** Each foundation goes up as one rocket, and bursts into a ring, and then again. @type {Display} */
function fireworks({ home, pile, depth }, { width, height, card }) {
  const reach = Math.min(0.33 * Math.min(width, height), 3.2 * card);
  const [start, lasts] = [0.42 * pile, 2.1];
  const figure = (/** @type {number} */ at) => {
    const round = at - start < lasts ? 0 : 1;
    const since = at - start - round * lasts;
    const [across, down] = [
      [0.32, 0.3],
      [0.68, 0.42],
      [0.36, 0.62],
      [0.64, 0.28],
    ][(pile + 2 * round) % 4];
    const burst = Math.max(0, since - 0.55);
    const risen = 1 - (1 - Math.min(1, since / 0.55)) ** 2;
    const ground = round ? { x: width / 2, y: height + 2 * card } : home;
    const falling = Math.max(0, burst - 0.6) ** 2 * 1.15 * (height + reach);
    const middle = {
      x: ground.x + (across * width - ground.x) * risen,
      y: ground.y + (down * height - ground.y) * risen,
    };
    const spread = 1 - Math.exp(-5 * burst);
    const spark = around(middle, reach * spread, (depth / 13) * FULL_TURN + 0.5 * burst);
    const turn = spark.turn * spread;
    return { x: spark.x, y: spark.y + falling, turn, scale: 1 - 0.55 * risen + 0.3 * spread };
  };
  const first = sampled(start, start + lasts - 0.001, figure);
  first[0] = { ...home, turn: 0, scale: 1, at: start };
  const second = sampled(start + lasts + 0.001, start + 2 * lasts, figure);
  const back = start + 2 * lasts + 0.01 + (12 - Math.min(depth, 12)) * 0.02;
  const rise = sampled(back, back + 0.5, (at) => ({
    x: home.x,
    y: home.y + (height + card - home.y) * (1 - eased((at - back) / 0.5)),
    turn: 0,
    scale: 1,
  }));
  return [...first, ...second, ...rise];
}

/** The deck streams out as one ribbon, along a figure of eight. @type {Display} */
function ribbon({ home, order }, { width, height, card }) {
  const [across, down] = [width / 2 - 0.75 * card, height / 2 - 0.85 * card];
  const start = order * 0.042;
  const figure = (/** @type {number} */ at) => {
    const angle = (at - start) * 2.5 - 0.9;
    const [long, short] = [Math.sin(angle), Math.sin(2 * angle)];
    const [x, y] = width > height ? [long, short] : [short, long];
    const scale = 0.9 + 0.18 * Math.cos(angle);
    return { x: width / 2 + across * x, y: height / 2 + down * y, turn: 50 * x, scale };
  };
  // The lowest cards leave last and must be back first.
  return excursion(home, start, 4.6 + (51 - order) * 0.02, figure);
}

/** The foundations become four rings, one inside another, that turn against each other.
 * @type {Display} */
function wheels({ home, pile, depth, order }, { width, height, card }) {
  const outer = Math.min(width, height) / 2 - 4;
  const middle = { x: width / 2, y: height / 2 };
  const share = 0.66 ** pile;
  const scale = Math.min(1.3, (0.33 * outer) / card) * share;
  const figure = (/** @type {number} */ at) => {
    const breath = 1 - 0.09 * (1 - Math.cos(3.4 * at - pile));
    const angle = (depth / 13) * FULL_TURN + (pile % 2 ? -1 : 1) * (0.4 * at + 0.11 * at ** 2);
    return { ...around(middle, (outer * share - 0.75 * card * scale) * breath, angle), scale };
  };
  return excursion(home, order * 0.02, 4.6 + (51 - order) * 0.014, figure, 0.8);
}

export const DISPLAYS = { cascade, fireworks, ribbon, wheels };
