// The Worksheets page. The download repeats the order of the preview, seed and all.
import { ask } from "../shared/api.js";
import { byId, counted, download, element, offerLengths } from "../shared/dom.js";

const form = byId("order");
const field = (name) => form.elements.namedItem(name);
let latest = null; // the last order sent, and the promise of its preview
let puzzles = [];

const newSeed = () => (field("seed").value = 100_000 + Math.floor(Math.random() * 900_000));

function readOrder() {
  const text = (name) => field(name).value.trim() || null;
  const number = (name) => (text(name) ? Number(text(name)) : null);
  if (!text("seed")) newSeed();
  return {
    title: text("title"),
    theme: text("theme"),
    number: number("number"),
    length: number("length"),
    difficulty: text("difficulty"),
    spelling: text("spelling"),
    paper: text("paper"),
    seed: text("seed"),
    clues: field("clues").checked,
  };
}

/** Bring the preview up to date with the form. Resolves to the order, or null if it failed. */
function preview() {
  const order = readOrder();
  if (JSON.stringify(order) !== JSON.stringify(latest?.order))
    latest = { order, done: fetchPreview(order) };
  return latest.done;
}

async function fetchPreview(order) {
  byId("problem").textContent = "";
  byId("status").textContent = "Making puzzles…";
  byId("sheet").setAttribute("aria-busy", true);
  const sheet = await ask("worksheet", order).catch((problem) => problem);
  if (order !== latest?.order) return null;
  const failed = sheet instanceof Error;
  byId("sheet").setAttribute("aria-busy", false);
  byId("sheet").hidden = byId("download").disabled = failed;
  byId("problem").textContent = failed ? sheet.message : "";
  byId("status").textContent = failed
    ? ""
    : [`${counted(sheet.puzzles.length, "puzzle")}.`, ...sheet.notes].join(" ");
  if (failed) return (latest = null);
  byId("sheet-title").textContent = sheet.title;
  puzzles = sheet.puzzles;
  drawPuzzles();
  return order;
}

function drawPuzzles() {
  const puzzle = ({ solution, clues, difficulty }, at) =>
    element(
      "li",
      {},
      element(
        "h3",
        {},
        `${at + 1}. ${solution[0]} to ${solution.at(-1)} `,
        element("small", {}, difficulty),
      ),
      element(
        "ol",
        {},
        solution.map((word, step) =>
          rung(word, clues[step], step === 0 || step === solution.length - 1),
        ),
      ),
    );
  byId("puzzles").replaceChildren(...puzzles.map(puzzle));
}

function rung(word, clue, isEnd) {
  const isShown = isEnd || byId("answers").checked;
  const boxes = [...word].map((letter) => element("span", {}, isShown ? letter : ""));
  return element(
    "li",
    { class: isEnd ? "end" : null },
    element(
      "span",
      {
        class: "boxes",
        dir: "auto",
        role: "img",
        "aria-label": isShown ? word : counted(boxes.length, "blank"),
      },
      boxes,
    ),
    element("span", { class: "clue" }, isEnd ? "" : (clue ?? "")),
  );
}

async function downloadPdf() {
  const order = form.reportValidity() && (await preview());
  if (!order) return;
  byId("problem").textContent = "";
  byId("download").setAttribute("aria-busy", true);
  try {
    const name = (order.title ?? "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || "Word ladders";
    download(await ask("worksheet.pdf", order, (response) => response.blob()), `${name}.pdf`);
  } catch (problem) {
    byId("problem").textContent = problem.message;
  }
  byId("download").setAttribute("aria-busy", false);
}

form.addEventListener("change", () => form.checkValidity() && preview());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  preview().then(() => byId("preview").scrollIntoView({ block: "nearest" }));
});
field("theme").addEventListener("input", ({ target }) => {
  field("number").placeholder = target.value.trim() ? "One a word" : "6";
});
byId("shuffle").addEventListener("click", () => {
  newSeed();
  if (form.reportValidity()) preview();
});
byId("answers").addEventListener("change", drawPuzzles);
byId("download").addEventListener("click", downloadPdf);

if (/-(US|CA|MX|PH)$/.test(navigator.language)) field("paper").value = "letter";
ask("about").then(
  (about) => offerLengths(field("length"), about.lengths),
  () => {},
);
preview();
