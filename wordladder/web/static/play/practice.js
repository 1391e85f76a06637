// The dialog that makes a new puzzle, or opens a shared one.
import { ask } from "../shared/api.js";
import { byId, offerLengths } from "../shared/dom.js";
import { rulesPicker } from "../shared/rules.js";
import { remember, setting } from "./history.js";

/** Gives a function that opens a new puzzle of the kind last chosen. */
export function setUpPractice(lengths, go) {
  const form = byId("practice-form");
  const [length, difficulty] = form.querySelectorAll("select");
  const last = setting("practice") ?? {};
  offerLengths(length, lengths);
  length.value = lengths.includes(last.length) ? last.length : "";
  difficulty.value = last.difficulty ?? "";
  const rules = rulesPicker(byId("practice-rules"), last.rules);
  const open = () => byId("practice").open || byId("practice").showModal();

  async function newPuzzle() {
    if (form.getAttribute("aria-busy") === "true") return;
    const kind = {
      length: Number(length.value) || null,
      difficulty: difficulty.value || null,
      rules: rules(),
    };
    byId("practice-problem").textContent = "";
    form.setAttribute("aria-busy", true);
    try {
      const { id } = await ask("puzzle", kind);
      remember("practice", kind);
      go(`?puzzle=${id}`);
    } catch (problem) {
      open();
      byId("practice-problem").textContent = problem.message;
    }
    form.setAttribute("aria-busy", false);
  }

  byId("open-practice").addEventListener("click", open);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    newPuzzle();
  });
  byId("link-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = event.target.link.value.trim();
    go(text.match(/\?(puzzle|date)=[\w-]+/)?.[0] ?? `?${new URLSearchParams({ puzzle: text })}`);
  });
  return newPuzzle;
}
