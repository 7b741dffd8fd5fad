/** The Jack, Queen and King: portraits on a card 100 wide and 140 high. */

const GOLD = "#f2b632";
const INK = "#2b2230";

/** @typedef {{robe: string, wash: string, skin: string, hair: string}} Palette */
/** @type {Record<string, Palette>} */
const PALETTES = {
  C: { robe: "#27507f", wash: "#dfeaf5", skin: "#c98d5f", hair: "#33262b" },
  D: { robe: "#d23c43", wash: "#fdeadb", skin: "#a96d48", hair: "#2f2024" },
  H: { robe: "#d23c43", wash: "#fde4e1", skin: "#f6cfae", hair: "#b5622c" },
  S: { robe: "#2c3560", wash: "#e3e5f4", skin: "#efc39b", hair: "#6c7186" },
};

/** @param {Palette} palette */
const bust = ({ robe, skin }) =>
  `<path d="M17 132C17 112 32 105 50 105S83 112 83 132Z" fill="${robe}"/>
   <path d="M44 96H56V107Q50 113 44 107Z" fill="${skin}"/>
   <ellipse cx="50" cy="84" rx="15.5" ry="17" fill="${skin}"/>
   <g fill="${INK}"><circle cx="44" cy="83" r="1.8"/><circle cx="56" cy="83" r="1.8"/></g>`;

/** @param {string} colour */
const smile = (colour) =>
  `<path d="M45.5 92Q50 95.5 54.5 92" fill="none" stroke="${colour}" stroke-width="1.9"
     stroke-linecap="round"/>`;

/** @type {Record<string, (palette: Palette) => string>} */
const PORTRAITS = {
  J: (palette) =>
    `<path d="M32 72H68L70 94Q50 102 30 94Z" fill="${palette.hair}"/>${bust(palette)}${smile(INK)}
     <path d="M36 106L50 113L42 119ZM64 106L50 113L58 119Z" fill="#fff"/>
     <path d="M58 63C60 50 72 45 83 46C80 57 72 64 58 67Z" fill="${GOLD}"/>
     <path d="M29 73C24 58 66 50 70 69L67 75Q50 70 33 77Z" fill="${palette.robe}"/>
     <path d="M33 76Q50 69 67 74" fill="none" stroke="${GOLD}" stroke-width="3.2"
       stroke-linecap="round"/>`,
  Q: (palette) =>
    `<path d="M50 62C26 62 30 92 23 108Q50 122 77 108C70 92 74 62 50 62Z" fill="${palette.hair}"/>
     ${bust(palette)}${smile("#a3202c")}
     <path d="M33 83Q32 65 50 65T67 83Q56 79 50 71Q44 79 33 83Z" fill="${palette.hair}"/>
     <path d="M37 68L33 54L43 60L50 49L57 60L67 54L63 68Q50 63 37 68Z" fill="${GOLD}"/>
     <g fill="${palette.robe}"><circle cx="33" cy="53" r="2.4"/><circle cx="50" cy="48" r="2.6"/>
       <circle cx="67" cy="53" r="2.4"/></g>
     <path d="M37 108Q50 121 63 108" fill="none" stroke="#fff" stroke-width="3.4"
       stroke-dasharray="0 4.6" stroke-linecap="round"/>`,
  K: (palette) =>
    `<path d="M32 70H68L71 96H29Z" fill="${palette.hair}"/>${bust(palette)}
     <path d="M22 116Q29 107 41 105L38 132H29ZM78 116Q71 107 59 105L62 132H71Z" fill="#fff"/>
     <path d="M34 86Q40 91 50 87Q60 91 66 86C67 102 58 110 50 114C42 110 33 102 34 86Z"
       fill="${palette.hair}"/>${smile(palette.skin)}
     <path d="M32 75L28 50L40 60L50 45L60 60L72 50L68 75Q50 71 32 75Z" fill="${GOLD}"/>
     <g fill="${palette.robe}"><circle cx="50" cy="65" r="3"/><circle cx="39" cy="68" r="2"/>
       <circle cx="61" cy="68" r="2"/></g>`,
};

/** @param {string} rank @param {string} suit */
export function portrait(rank, suit) {
  const palette = PALETTES[suit];
  const panel = `<rect x="8" y="40" width="84" height="92" rx="6" fill="${palette.wash}"/>`;
  return panel + PORTRAITS[rank](palette);
}
