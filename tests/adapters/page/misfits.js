/** Everything at the table that is cut off, or lies over something else. */
() => {
  const APART = `#app > header > *, #counter, .portrait, .count, .clock, .plate,
    .move .tiles, .move .passed, #top .spread, .caption, #notices, #words, #suggestions > *, #hand,
    #moves > *, #calls > *, #tools > *, #panel .paper`;
  const WHOLE = `#subtitle, .caption b, #counter, #words, #notices, #suggestions, #moves > *,
    #calls > *, #tools > *, #panel h2, #panel .button, html`;
  const SLACK = 1;

  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (it) => it.checkVisibility({ opacityProperty: true }) && it.getBoundingClientRect().height > 1,
    );
  const box = (it) => it.getBoundingClientRect();
  const name = (it) => `${it.closest(".seat")?.classList[1] ?? ""} ${it.id || it.className}`.trim();
  const inside = (a, b) =>
    a.left > b.left - SLACK &&
    a.top > b.top - SLACK &&
    a.right < b.right + SLACK &&
    a.bottom < b.bottom + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const found = [];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parts = shown(APART);
  for (const [place, part] of parts.entries()) {
    const felt = part.closest("#felt");
    if (!inside(box(part), felt ? box(felt) : screen)) found.push(`${name(part)} sticks out`);
    for (const other of parts.slice(place + 1)) {
      const badge = part.closest(".avatar")?.contains(other);
      if (!badge && meet(box(part), box(other))) found.push(`${name(part)} meets ${name(other)}`);
    }
  }
  for (const said of shown("#toast > div, #offline, #hint, #passed, #notices, #prompt")) {
    for (const kept of shown(".seat, #counter, #menu")) {
      if (meet(box(said), box(kept))) found.push(`${name(said)} covers ${name(kept)}`);
    }
  }
  // A phrase may lie over a beaten play.
  for (const phrase of shown(".remark p")) {
    if (!inside(box(phrase), screen)) found.push(`${name(phrase)}'s phrase sticks out`);
    for (const kept of shown(".portrait, .count, .clock, .plate, #top .spread, #counter")) {
      if (meet(box(phrase), box(kept))) found.push(`${name(phrase)}'s phrase covers ${name(kept)}`);
    }
  }
  for (const part of shown(WHOLE)) {
    const wide = part.scrollWidth > part.clientWidth + SLACK;
    const tall = part.scrollHeight > part.clientHeight + SLACK;
    if (part.clientWidth && (wide || tall)) {
      found.push(`${name(part) || "the page"} is cut off at ${part.scrollWidth}×${part.scrollHeight}`);
    }
  }
  // Only a card's corner has to show, and all of that must.
  for (const card of shown("#hand .card")) {
    for (const mark of card.querySelectorAll(".face > path")) {
      const { left, right, top, bottom } = box(mark);
      const points = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
      if (points.some((at) => !card.contains(document.elementFromPoint(...at)))) {
        found.push(`${card.dataset.card} is hidden`);
      }
    }
  }
  return found;
};
