/** Lays positions out in many rooms, without drawing them, and lists what is wrong. */
async ([scripts, name, positions, rooms]) => {
  const game = (await import(`${scripts}solitaire/games/${name}.js`)).default;
  const { mirrored } = await import(`${scripts}solitaire/mirror.js`);
  const { settings } = await import(`${scripts}settings.js`);
  const SLACK = 0.6; // pixels, for rounding
  const shared = (a, b, from, length) =>
    Math.min(a[from] + a[length], b[from] + b[length]) - Math.max(a[from], b[from]);
  const meet = (a, b) => shared(a, b, "x", "width") > SLACK && shared(a, b, "y", "height") > SLACK;
  const holds = (outer, inner) =>
    shared(outer, inner, "x", "width") > inner.width - SLACK &&
    shared(outer, inner, "y", "height") > inner.height - SLACK;

  function* faultsOf(layout, piles, room) {
    const box = ({ x, y, scale = 1 }) => ({
      x,
      y,
      width: layout.width * scale,
      height: layout.height * scale,
    });
    const all = Object.entries(layout.piles).map(([pile, laid]) => {
      const cards = laid.places.map(box);
      const parts = [box(laid.base), ...cards, ...(laid.panel ? [laid.panel] : [])];
      return { ...laid, pile, cards, parts };
    });
    for (const { pile, cards, parts, zone, panel } of all) {
      if (!parts.every((part) => holds({ x: 0, y: 0, ...room }, part))) yield `${pile} sticks out`;
      if (pile !== "stock" && !parts.every((part) => holds(zone, part))) {
        yield `a tap on ${pile} can miss it`;
      }
      for (const other of all.filter((each) => each.pile > pile)) {
        if (parts.some((a) => other.parts.some((b) => meet(a, b)))) {
          yield `${pile} runs into ${other.pile}`;
        }
      }
      if (pile.startsWith("f") && panel && settings.sequences) {
        if (panel.width < 68 || panel.height < 58) yield `${pile}'s sequence is cramped`;
      }
      if (!/^[tw]\d/.test(pile)) continue;
      for (const [n, card] of cards.entries()) {
        const rank = { ...card, width: 0.42 * card.width, height: 0.34 * card.width };
        if (piles[pile][n] && cards.slice(n + 1).some((above) => meet(rank, above))) {
          yield `a rank in ${pile} is hidden`;
        }
      }
      if (cards.some(({ y }) => y > cards.at(-1).y)) yield `${pile}'s top card is not its lowest`;
    }
  }

  const faults = new Set();
  for (const [width, height] of rooms) {
    for (const [label, piles, options] of positions) {
      for (const choices of [0, 1, 2, 3, 4]) {
        Object.assign(settings, { stock_low: choices % 2 === 0, sequences: choices < 4 });
        const plain = game.layout(piles, { width, height }, options);
        const layout = choices & 2 ? mirrored(plain, width) : plain;
        for (const fault of faultsOf(layout, piles, { width, height })) {
          faults.add(`${label} in ${width}×${height}: ${fault}`);
        }
      }
    }
  }
  return [...faults];
};
