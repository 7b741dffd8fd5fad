/** The upper half of each traditional court card. A figure is drawn facing left, about x = 0, from
 * its crown at y = 10 to the middle of the card at y = 70. */

const [RED, GOLD, BLUE, INK] = ["#c81e2e", "#f3b81f", "#24509c", "#1b1a24"];
const [WHITE, SKIN, SILVER] = ["#fffefa", "#fdebd6", "#dfe5ee"];

/** @typedef {{main: string, second: string, hair: string}} Colours */

/** @param {string} fill @param {string} outline */
const shape = (fill, outline) => `<path fill="${fill}" d="${outline}"/>`;
/** @param {string} course @param {string} colour @param {number} width */
const line = (course, colour = INK, width = 0.55, more = "") =>
  `<path d="${course}" stroke="${colour}" stroke-width="${width}" ${more}/>`;
/** @param {string} course @param {string} colour @param {number} size @param {number} apart */
const beads = (course, colour, size, apart) =>
  line(course, colour, size, `stroke-dasharray="0 ${apart}"`);
/** @param {string} course @param {string} colour @param {number} width @param {string} dashes */
const bars = (course, colour, width, dashes) =>
  line(course, colour, width, `stroke-dasharray="${dashes}" stroke-linecap="butt"`);
/** An outlined stripe. @param {string} course @param {string} colour @param {number} width */
const band = (course, colour, width) =>
  line(course, INK, width + 1.1) + line(course, colour, width);
/** @param {string} fill @param {number} x @param {number} y @param {number} r */
const disc = (fill, x, y, r) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`;
/** @param {string} drawn */
const flipped = (drawn) => `<g transform="scale(-1 1)">${drawn}</g>`;
/** @param {string} drawn */
const paired = (drawn) => drawn + flipped(drawn);

/** @param {string} course @param {number} width */
const ermine = (course, width) =>
  band(course, WHITE, width) + bars(course, INK, 1, "2 3") + beads(course, INK, 1.7, 5);
/** @param {string} course @param {string} colour */
const braid = (course, colour) =>
  band(course, GOLD, 5.5) + line(course, colour, 3) + beads(course, WHITE, 1.5, 3);
/** @param {string} course @param {string} colour */
const chequers = (course, colour) =>
  band(course, GOLD, 6) + line(course, WHITE, 3.4) + bars(course, colour, 3.4, "1.7 1.7");
/** @param {string} petals @param {number} x @param {number} y */
const rose = (petals, x, y, size = 1) =>
  `<g transform="translate(${x} ${y}) scale(${size})">${[0, 72, 144, 216, 288]
    .map((turn) => `<g transform="rotate(${turn})">${disc(petals, 0, -2.4, 1.9)}</g>`)
    .join("")}${disc(petals === GOLD ? RED : GOLD, 0, 0, 1.5)}</g>`;

const SHOULDERS = "M-39 72V60C-35 51-22 49-11 45H11C22 49 35 51 39 60V72Z";

/** @param {Colours} colours */
const sleeves = ({ main, second }) =>
  shape(main, SHOULDERS) +
  paired(
    shape(second, "M39 60Q36 53 27 50.5Q23 61 27 72H39Z") +
      line("M31 53Q27.5 62 31 72M35.5 56Q33 63 35.5 72", GOLD, 1.1) +
      band("M26.5 51.5Q22.5 61 26.5 72", GOLD, 1.4),
  );

/** @type {((colours: Colours) => string)[]} */
const ROBES = [
  // An ermine-faced mantle, open over a quilted doublet.
  ({ second }) =>
    shape(GOLD, "M-12 46H12L9 72H-9Z") +
    paired(line("M-10 50L10 70M-10 56L6 72M-10 62L0 72M-4 50L10 64M2 50L10 58", RED, 0.7)) +
    paired(ermine("M14 48Q15 60 10 73", 6) + beads("M20.5 54L19 72", GOLD, 1.8, 4)) +
    braid("M-10 47Q0 57 10 47", second) +
    rose(RED, 0, 70, 1.1),
  // A sash from shoulder to hip.
  ({ main, second }) =>
    shape(INK, "M-12 46H12L17 72H-17Z") +
    line(
      "M-13 56L-7 52 0 58 7 52 13 56M-14 62L-7 58 0 64 7 58 14 62M-15 68L-7 64 0 70 7 64 15 68",
      GOLD,
      1,
    ) +
    paired(chequers("M14 49L19 73", second)) +
    band("M19 51L-4 74", WHITE, 8.5) +
    braid("M19 51L-4 74", main) +
    band("M-11 46Q0 54 11 46", GOLD, 3) +
    beads("M-11 46Q0 54 11 46", RED, 1.6, 3),
  // Chains of office, one below another.
  ({ second }) =>
    shape(second, "M-18 48H18Q17 66 0 68Q-17 66-18 48Z") +
    paired(line("M6 72L20 62M12 72L22 65M18 72L23 68.5", GOLD, 1)) +
    chequers("M-19 51C-15 69 15 69 19 51", INK) +
    beads("M-13 50Q0 65 13 50", GOLD, 1.9, 2.7) +
    ermine("M-11 46.5Q0 55 11 46.5", 4) +
    disc(WHITE, 0, 70, 6) +
    rose(second, 0, 70, 1.15),
  // Crossed lapels over a striped front.
  ({ second }) =>
    shape(WHITE, "M-14 46H14L0 70Z") +
    line("M-12 52H12M-10 56H10M-8 60H8M-5 64H5", second, 1.8) +
    paired(rose(GOLD, 17.5, 66, 0.9) + braid("M16 49L-3 75", INK)) +
    band("M-10 46Q0 52 10 46", GOLD, 2.6) +
    beads("M-10 46Q0 52 10 46", INK, 1.2, 2.6),
];

const NECK = shape(SKIN, "M-5 38V47Q1 52 7 47V36Z");
/** Three-quarter face, and in profile. */
const FACE =
  shape(SKIN, "M-9 22C-10 28-10 33-8.5 37C-7 42-4 44-1 44C4 44 9 39 9 33V22Z") +
  shape(WHITE, "M-8.4 29q2.2-2 4.4 0q-2.2 1.5-4.4 0M.3 29q2.8-2.2 5.8 0q-3 1.6-5.8 0") +
  beads("M-6.6 28.8h.1M2.4 28.8h.1", INK, 1.8, 9) +
  line("M-8.8 26.4q3.5-2 6 .5L-4.5 34.5q1.5 1.2 3.6.2M0 26.5q3.5-2.2 7 0") +
  line("M-4.3 38.4q1.3-.8 2.3-.3q1.2-.5 3 .2q-3 1.3-5.3.1", RED, 0.9);
const PROFILE =
  shape(
    SKIN,
    "M-7.5 22L-8.5 27-8 28.5-11.8 34.5-8.6 35.6-9 37.5-7.9 38.4-8.7 39.5C-7.5 40.5-10 44-5 44Q2 43 7 37V22Z",
  ) +
  shape(WHITE, "M-6.3 28q3-.8 5.3 1.2q-2.5 1.2-5.3.8z") +
  beads("M-5 28.9h.1", INK, 1.8, 9) +
  line("M-8 26.3q4-1.8 8 .4M-8.6 35.6q2.5.2 2-1.8") +
  line("M-8.3 38.3h2.8", RED, 1.1);

/** A lock that ends in a curl. @param {string} hair */
const lock = (hair) =>
  shape(hair, "M7.5 22C10 29 6.5 35 7.5 41C8 47.5 18 47.5 17.5 41.5C17 37 14 33 13 22Z") +
  line(
    "M9.5 24C11.5 31 9 36 9.8 41C10.5 45 15.5 44.5 15 41.5C14.6 39.5 12 40 12.6 42M11.3 24C12.5 30 11.5 34 13 38",
    INK,
    0.45,
  );
/** @param {string} hair @param {boolean} inProfile */
const curls = (hair, inProfile) =>
  inProfile
    ? `${PROFILE}${lock(hair)}<g transform="translate(-6)">${lock(hair)}</g>`
    : `<g transform="translate(2)">${flipped(lock(hair))}</g>${FACE}${lock(hair)}`;

/** @type {Record<string, (colours: Colours, inProfile: boolean) => string>} */
const HEADS = {
  K: ({ main, second, hair }, inProfile) =>
    curls(hair, inProfile) +
    `<g transform="translate(${inProfile ? -4.5 : 0}) scale(${inProfile ? 0.75 : 1} 1)">` +
    shape(
      hair,
      "M-9.2 34Q-7 40-4.5 40.5H1Q6 39 8.5 32C10 42 6 48 1 52L-1.5 49.5-4 52C-9 47-10 41-9.2 34Z",
    ) +
    line(
      "M-7 41Q-7 46-4 49M-4 42.5Q-4 46-2.5 48M-.5 42.5Q0 46-.5 48M3 41.5Q3.5 46 1.3 49.5M6 39.5Q6.5 43 5 46",
      INK,
      0.45,
    ) +
    shape(hair, "M-2 36.2Q-6 35-8.5 39.5Q-4.5 39-2 37.2Q1 39.2 5.5 39Q2.5 35-2 36.2Z") +
    "</g>" +
    shape(main, "M-12 20L-14 12Q0 7 15 12L13 20Z") +
    shape(GOLD, "M-11 21L-16 10.5Q-10 19-7.5 11Q-3.5 19 .5 10Q4.5 19 8.5 11Q11 19 17 10.5L13 21Z") +
    band("M-10 22Q1 20 12 22", GOLD, 3.2) +
    beads("M-9 21.8Q1 20 12 22", second, 1.9, 4),
  Q: ({ main, second, hair }) =>
    shape(second, "M-10 20C-16 28-15 38-19 48L-8 47H9L22 50C16 40 19 28 11 19Z") +
    line(
      "M-12.5 26C-14 34-14 40-16.5 46M14 26C16.5 34 15 41 18.5 47.5",
      WHITE,
      0.9,
      'stroke-dasharray="0 2"',
    ) +
    shape(hair, "M-9 22C-14 30-10 36-12 44Q-8 47-5 43H7Q11 48 14 44C11 36 15 29 10 21Z") +
    NECK +
    `<g transform="translate(0 1.5) scale(.95)">${FACE}</g>` +
    shape(hair, "M-10 22V29Q-4 26-2 22.5Q2 27 8 28Q9.5 33 8 37Q13 31 10.5 22Z") +
    beads("M-5 46Q1 51 7 46", RED, 1.7, 2.1) +
    shape(
      GOLD,
      "M-9 21L-12.5 13-7.5 17-5.5 11.5-2.5 16 .5 10.5 3.5 16 6.5 11.5 8.5 17 13.5 13 10 21Z",
    ) +
    [-12.5, -5.5, 0.5, 6.5, 13.5]
      .map((x) => disc(WHITE, x, 11 + Math.abs(x) ** 2 / 90, 1.2))
      .join("") +
    band("M-9 21.5Q.5 19.5 10 21.5", main, 2.4) +
    beads("M-8 21.3Q.5 19.5 10 21.5", WHITE, 1.2, 2.8),
  J: ({ main, second, hair }, inProfile) =>
    curls(hair, inProfile) +
    shape(main, "M-10 22L-15.5 14Q-14 10.5-8 11H11Q17 11 17 14.5L12.5 22Z") +
    line("M-6 20L-8.5 12M1 20V12M7.5 20L10 12", GOLD, 1.2) +
    band("M-9.5 22.3Q1 20.5 12 22.3", second, 3.2) +
    beads("M-8.5 22.1Q1 20.5 12 22.3", GOLD, 1.6, 3.3),
};

/** What a figure holds stands at x = 0, with the hand at y = 60. */
const SWORD =
  shape(SILVER, "M-2 53V16L0 10.5 2 16V53Z") +
  line("M0 17V52", INK, 0.4) +
  band("M0 54V66", INK, 1.6) +
  band("M-5.5 52.5Q0 55.5 5.5 52.5", GOLD, 1.8) +
  disc(GOLD, 0, 66.5, 2);
const STAFF = band("M0 18V71", GOLD, 1.6) + bars("M0 26V71", INK, 1.6, ".6 3");
const AXE =
  STAFF +
  shape(SILVER, "M1 17Q4 17 6 13.5Q10 20 6 27Q4 23 1 23ZM-1 18L-4 20-1 22ZM-1.4 17L0 10 1.4 17Z");
const SCEPTRE =
  STAFF +
  line("M0 11V17M-2 13.3H2", INK, 1.3) +
  disc(GOLD, 0, 20, 3.7) +
  line("M-3.3 20H3.3", RED, 1.3) +
  disc(RED, 0, 26, 1.6);
const SPEAR = STAFF + shape(SILVER, "M0 10Q5 19 0 25Q-5 19 0 10V25") + shape(RED, "M0 25L3 32H-3Z");
const PLUME =
  line("M0 64V40", INK, 0.9) +
  shape(GOLD, "M0 52C-7 44-5 33 1 25C4 34 6 44 0 52Z") +
  line(
    "M0 52Q-.5 38 1 27M0 47L-3 43M0 47L3 43M0 42L-3 38M0 42L3 38M0 37L-2 34M0 37L2.5 34",
    INK,
    0.4,
  );
/** @param {string} petals */
const flower = (petals) =>
  band("M0 65Q1 52-1 41", GOLD, 0.7) +
  shape(BLUE, "M0 52Q-5 51-5.5 46Q-1 46 0 52Q5 50 5 45.5Q1 46 0 52") +
  rose(petals, -1, 39, 1.15);
const HAND =
  band("M7 64.5L13 69", WHITE, 5) +
  bars("M7.5 65L13 69", RED, 5, ".9 1.2") +
  shape(
    SKIN,
    "M7.5 62Q5 57 1 56.5H-2Q-3.8 57.5-3 59Q-4 60.2-3 61.2Q-3.6 62.5-2.5 63.2Q-2.5 65 0 65L4.5 66Z",
  ) +
  line("M-3 59H1M-3 61.2H1M-2.5 63.2H1", INK, 0.4);

/** Each card's two colours, hair, robe and what it holds, and which way it looks.
 * @type {Record<string, [string, string, string, number, string, string?]>} */
const COURTS = {
  KS: [BLUE, RED, SILVER, 0, SWORD, "right"],
  QS: [BLUE, RED, GOLD, 3, SCEPTRE, "right"],
  JS: [BLUE, RED, GOLD, 1, SPEAR, "right in profile"],
  KH: [RED, BLUE, GOLD, 3, SWORD],
  QH: [RED, BLUE, GOLD, 2, flower(RED)],
  JH: [RED, BLUE, GOLD, 0, AXE, "left in profile"],
  KC: [INK, RED, SILVER, 2, SCEPTRE],
  QC: [BLUE, INK, GOLD, 0, flower(WHITE)],
  JC: [INK, BLUE, GOLD, 3, PLUME, "right"],
  KD: [RED, INK, GOLD, 1, AXE, "left in profile"],
  QD: [GOLD, RED, "#b8642a", 3, flower(GOLD)],
  JD: [RED, BLUE, "#b8642a", 2, SWORD],
};

/** @param {string} card */
export function halfCourt(card) {
  const [main, second, hair, robe, held, looking = "left"] = COURTS[card];
  const colours = { main, second, hair };
  const head = HEADS[card[0]](colours, looking.endsWith("profile"));
  // The inner picture cuts the figure off at the frame, and just past the middle.
  return `<g fill="none" stroke="${INK}" stroke-width=".55" stroke-linecap="round"
    stroke-linejoin="round"><svg x="11" width="78" height="70.7" viewBox="-39 0 78 70.7">
      ${sleeves(colours)}${NECK}${ROBES[robe](colours)}
      ${looking.startsWith("right") ? flipped(head) : head}
      <g transform="translate(-22.5)">${held}${HAND}</g></svg>
    ${line("M25 8.5H86Q89 8.5 89 11.5V92", BLUE, 0.7)}</g>`;
}
