/** Measures the page as it stands, and lists what a reader needs but cannot see. See in_view.py. */
async () => {
  const SLACK = 1.5; // pixels, for rounding
  const SMALLEST_COUNTER = 5;
  const CONTROLS = "a.button, a.round, button, input, select, textarea, summary, img, progress";
  const PICTURE_PARTS = ".picture :is(circle, rect, text, path)";
  const CARD_PARTS = ".turned .face > g:not(.body), .turned .body > *, .card:not(.down) .index";
  const MESSAGES = "[role=alert], .help, .notice, #toast";
  const NEVER_SCROLLS = "body.table, body.projector";
  const SCROLLS_BESIDE_CARDS = "#notes, #move-list";
  const MAY_BREAK = ".address, code";

  // The timer fires once the frame's resize observers have run.
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await frame();
  await frame();
  const ending = (animation) => animation.effect.getComputedTiming().endTime < 1000;
  await Promise.allSettled(
    document
      .getAnimations()
      .filter(ending)
      .map((each) => each.finished),
  );

  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)];
  const styleOf = getComputedStyle;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, defs");
  const nameOf = (element) => {
    const own = element.id ? `#${element.id}` : [element.localName, ...element.classList].join(".");
    const above = element.parentElement?.closest("[id], [class]");
    return element.id || element.classList.length || !above ? own : `${nameOf(above)} ${own}`;
  };

  function rectsOf(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter((rect) => rect.width > 0.5);
  }

  /** The letters' own band of each line, since a font's box is taller than a tight line. */
  function linesOf(text) {
    const size = Number.parseFloat(styleOf(text.parentElement).fontSize);
    return rectsOf(text).map(({ x, y, width, height }) => {
      const spare = Math.max(0, height - size * 0.8) / 2;
      return new DOMRect(x, y + spare, width, height - 2 * spare);
    });
  }

  const texts = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const drawn = text.parentElement.closest("svg, select, textarea");
    if (text.data.trim() && !drawn && isShown(text.parentElement)) texts.push(text);
  }

  const needed = [
    ...texts.map((text) => ({
      element: text.parentElement,
      name: `“${text.data.trim().slice(0, 30)}” in ${nameOf(text.parentElement)}`,
      rects: () => linesOf(text),
      isText: true,
    })),
    ...all([CONTROLS, PICTURE_PARTS, CARD_PARTS].join())
      .filter(isShown)
      .map((element) => ({
        element,
        name: nameOf(element.closest(".picture, .turned, .card") ?? element),
        rects: () => [element.getBoundingClientRect()],
      })),
  ];

  /** Whether it has to be in view now. Anything else need only be within reach of scrolling. */
  const isUrgent = (element) =>
    element.closest(MESSAGES) ||
    (scope.matches(NEVER_SCROLLS) && !element.closest(SCROLLS_BESIDE_CARDS));

  /** The boxes that can clip an element, from the inside out. */
  function* boxesAround({ element, isText }) {
    let position = isText ? "static" : styleOf(element).position;
    for (let box = isText ? element : element.parentElement; box; box = box.parentElement) {
      const style = styleOf(box);
      const holdsFixed = style.transform !== "none" || style.translate !== "none";
      const holds = { fixed: holdsFixed, absolute: holdsFixed || style.position !== "static" };
      if (holds[position] === false) continue;
      position = style.position;
      if (box === document.body) return; // Its overflow is the window's.
      if (style.overflow !== "visible" && style.display !== "inline") yield [box, style];
      if (box.matches("dialog")) return;
    }
  }

  function sticksOut(rect, edges) {
    return (
      rect.left < edges.left - SLACK ||
      rect.right > edges.right + SLACK ||
      rect.top < edges.top - SLACK ||
      rect.bottom > edges.bottom + SLACK
    );
  }

  function clipperOf(item, rect) {
    for (const [box, style] of boxesAround(item)) {
      if (style.textOverflow === "ellipsis") return null; // Shortened on purpose, and it shows.
      if (sticksOut(rect, box.getBoundingClientRect())) return nameOf(box);
    }
    const { clientWidth, clientHeight } = document.documentElement;
    return sticksOut(rect, new DOMRect(0, 0, clientWidth, clientHeight)) ? "the window" : null;
  }

  function paintsAt(element, x, y) {
    if (element instanceof SVGGeometryElement || element.matches("img, use")) return true;
    const { backgroundColor, backgroundImage, opacity } = styleOf(element);
    const alpha = Number(backgroundColor.match(/^rgba\(.*, (.*)\)/)?.[1] ?? 1);
    if (opacity > 0 && (alpha > 0.5 || backgroundImage !== "none")) return true;
    const inside = (rect) => x > rect.left && x < rect.right && y > rect.top && y < rect.bottom;
    const written = [...element.childNodes].filter((node) => texts.includes(node));
    return written.some((text) => linesOf(text).some(inside));
  }

  /** The cards that a question on the War table is about. */
  function isAskedAbout(element) {
    const seat = element.closest(".turned")?.closest(".seat").dataset.seat;
    const pads = all(".pad:not([data-mode=rest])").map((pad) => pad.dataset);
    return seat && pads.some((pad) => pad.mode === "point" || pad.seat === seat);
  }

  function mayCover(cover, element) {
    if (cover.closest(".picture, .face, label")?.contains(element)) return true; // Its own layers.
    if (cover.closest(".card")) return element.closest("#board"); // Cards lie on cards and places.
    if (cover.closest(".help")) {
      return element.closest("#seats, #middle") && !isAskedAbout(element);
    }
    return cover.closest("#toast") && element.closest(".heading");
  }

  function coverOf({ element, isText }, { x, y, width, height }) {
    const spots = [0.5, 0.15, 0.85].map((share) => [x + width * share, y + height * share]);
    for (const [across, down] of spots) {
      for (const above of document.elementsFromPoint(across, down)) {
        if (above.contains(element) || (!isText && element.contains(above))) break;
        if (paintsAt(above, across, down) && !mayCover(above, element)) {
          return nameOf(above.closest(".help, .pad, .notice, .submit, button") ?? above);
        }
      }
    }
    return null;
  }

  function faultOf(item, rect) {
    const clipper = clipperOf(item, rect);
    if (clipper) return `${item.name} is cut off by ${clipper}`;
    const cover = coverOf(item, rect);
    return cover && `${item.name} is covered by ${cover}`;
  }

  /** Scroll as a reader could: up and down or along the moves, and no box that hides its overflow. */
  function scrollTowards(item, line) {
    item.element.closest("#move-list li")?.scrollIntoView({ block: "nearest", inline: "center" });
    const scrolling = [...boxesAround(item)].filter(([, style]) => style.overflowY === "auto");
    const page = scope === document.body ? [document.scrollingElement] : [];
    for (const box of [...scrolling.map(([each]) => each), ...page]) {
      if (!scrolled.has(box)) scrolled.set(box, box.scrollTop);
      const rect = item.rects()[line];
      const top = box === document.scrollingElement ? 0 : box.getBoundingClientRect().top;
      box.scrollTop += rect.top - top - Math.max(0, box.clientHeight - rect.height) / 4;
    }
  }

  function* brokenWords() {
    for (const text of texts.filter((each) => !each.parentElement.closest(MAY_BREAK))) {
      if (rectsOf(text).length < 2) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
        const [first, ...rest] = rectsOf(text, index, index + word.length);
        if (rest.some((rect) => rect.top > first.top + first.height / 2)) {
          yield `“${word}” is broken across lines in ${nameOf(text.parentElement)}`;
        }
      }
    }
  }

  // What ignores the pointer can still be in the way of the eye.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const scrolled = new Map();
  const faults = [...brokenWords()];
  const urgent = needed.filter(({ element }) => isUrgent(element));
  for (const item of urgent) faults.push(...item.rects().map((rect) => faultOf(item, rect)));
  for (const item of needed.filter((each) => !urgent.includes(each))) {
    for (const line of item.rects().keys()) {
      if (!faultOf(item, item.rects()[line])) continue;
      scrollTowards(item, line);
      faults.push(faultOf(item, item.rects()[line]));
    }
  }
  for (const [box, top] of scrolled) box.scrollTop = top;
  document.adoptedStyleSheets = [];

  for (const counter of all(".picture circle:is(.first, .second)").filter(isShown)) {
    if (counter.getBoundingClientRect().width < SMALLEST_COUNTER) {
      faults.push(`${nameOf(counter.closest(".picture"))} has counters too small to count`);
    }
  }
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  if (scope.matches(".projector") && scrollHeight > clientHeight) faults.push("the page scrolls");
  return faults.filter(Boolean);
};
