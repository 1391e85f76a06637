// Draws the frames that page.py has worked out.
export {};

/**
 * @typedef {object} Moment
 * @property {string} caption
 * @property {string | null} current the word whose neighbors are being looked at
 * @property {string[]} changed
 * @property {string[]} path
 * @property {[string, number, string | null, boolean][]} known word, cost, predecessor, taken
 * @property {[string, number][]} slots
 * @property {number} size
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{weighted: boolean, words: string[], edges: [string, string, number][], frames: Moment[]}} */
const { weighted, words, edges, frames } = JSON.parse(byId("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (byId("place"));
const SLOTS = 15;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function make(name, attributes, ...children) {
  const space = ["g", "line", "rect", "text"].includes(name) ? byId("graph") : document.body;
  const element = document.createElementNS(space.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** @param {Record<string, unknown>} names each with whether it applies */
const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/** @param {number[]} from @param {number[]} to @param {string} kind */
const line = ([x1, y1], [x2, y2], kind) => make("line", { x1, y1, x2, y2, class: kind });

/** @param {number[]} place @param {string} word @param {string} below @param {string} kind */
function box([x, y], word, below, kind) {
  const fit = word.length > 5 ? { textLength: 84, lengthAdjust: "spacingAndGlyphs" } : undefined;
  return make(
    "g",
    { class: kind, transform: `translate(${x} ${y})` },
    make("rect", { x: -47, y: -30, width: 94, height: 60, rx: 10 }),
    make("text", { y: -3, ...fit }, word),
    make("text", { y: 22 }, below),
  );
}

/** On a ring, which keeps the words clear of most edges. @param {string} word */
function placeOf(word) {
  const angle = (2 * Math.PI * words.indexOf(word)) / words.length;
  return [450 - 395 * Math.cos(angle), 350 - 312 * Math.sin(angle)];
}

/** @param {Moment} frame */
function drawGraph({ known, current, changed, path }) {
  const state = new Map(known.map(([word, cost, before, taken]) => [word, { cost, before, taken }]));
  const lines = edges.map(([a, b, cost]) => {
    const [child] = [a, b].filter((word) => [a, b].includes(state.get(word)?.before ?? ""));
    const kind = classes({
      dear: cost > 1,
      predecessor: child,
      changed: changed.includes(child) && child !== current,
      path: child && path.includes(a) && path.includes(b),
    });
    return line(placeOf(a), placeOf(b), kind);
  });
  const boxes = words.map((word) => {
    const seen = state.get(word);
    const kind = classes({
      [seen ? (seen.taken ? "taken" : "waiting") : "unseen"]: true,
      current: word === current,
      changed: changed.includes(word),
      path: path.includes(word),
    });
    return box(placeOf(word), word, String(seen?.cost ?? (weighted ? "∞" : "")), kind);
  });
  byId("graph").replaceChildren(...lines, ...boxes);
}

/** @param {Moment} frame @param {Moment} before */
function drawSlots({ slots, size, changed }, before) {
  const cells = Array.from({ length: SLOTS }, (_, at) => {
    if (!slots[at]) return make("li", {});
    const [word, cost] = slots[at];
    const moved = weighted && before.slots[at]?.[0] !== word;
    return make(
      "li",
      { class: classes({ waiting: true, changed: changed.includes(word), moved }) },
      make("small", {}, weighted ? `handle ${at + 1}` : at ? String(at + 1) : "front"),
      make("b", {}, word),
      make("span", {}, `${weighted ? "key" : "cost"} ${cost}`),
    );
  });
  byId("slots").replaceChildren(...cells);
  const more = size > SLOTS ? `, of which the first ${SLOTS} are shown` : "";
  byId("size").textContent = `(${size} ${size === 1 ? "word" : "words"}${more})`;
}

/** The children of handle n are 2n and 2n + 1. @param {Moment} frame */
function drawTree({ slots, changed }) {
  const place = (/** @type {number} */ handle) => {
    const depth = Math.floor(Math.log2(handle));
    return [(800 * (handle - 2 ** depth + 0.5)) / 2 ** depth, 38 + 84 * depth];
  };
  byId("tree").replaceChildren(
    ...slots.slice(1).map((_, at) => line(place(at + 2), place(Math.floor(at / 2) + 1), "")),
    ...slots.map(([word, key], at) =>
      box(place(at + 1), word, String(key), classes({ waiting: 1, changed: changed.includes(word) })),
    ),
  );
}

/** @param {number} wanted */
function show(wanted) {
  const at = Math.max(0, Math.min(frames.length - 1, wanted));
  slider.valueAsNumber = at;
  byId("count").textContent = `${at + 1} / ${frames.length}`;
  byId("caption").textContent = frames[at].caption;
  drawGraph(frames[at]);
  drawSlots(frames[at], frames[Math.max(0, at - 1)]);
  if (weighted) drawTree(frames[at]);
}

/** How far each key moves. A presenter's clicker sends Page Up and Page Down. */
const KEYS = new Map([
  ["ArrowRight", 1],
  ["PageDown", 1],
  ["ArrowLeft", -1],
  ["PageUp", -1],
  ["End", Infinity],
  ["Home", -Infinity],
]);

slider.max = String(frames.length - 1);
slider.addEventListener("input", () => show(slider.valueAsNumber));
byId("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
byId("next").addEventListener("click", () => show(slider.valueAsNumber + 1));
document.addEventListener("keydown", (event) => {
  const by = KEYS.get(event.key);
  if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(slider.valueAsNumber + by);
});
if (!weighted) byId("tree").remove();
show(0);
