// The card that ends a round: the score, the ladders side by side, and sharing.
import { byId, counted, element } from "../shared/dom.js";
import { today } from "./dates.js";
import { results, streaks } from "./results.js";

export function drawReview(view, game) {
  const { review, puzzle } = view;
  const counts = results().some((result) => result.key === game.key);
  byId("score").textContent = view.score;
  byId("verdict").textContent = review.verdict;
  byId("arithmetic").textContent = review.arithmetic;
  byId("slip").textContent = review.slip ?? "";
  byId("ladders").replaceChildren(
    column("You", view.from_start, puzzle, view.from_goal),
    column("Par", review.par_ladder, puzzle),
    ...(review.best_ladder.length ? [column("Best", review.best_ladder, puzzle)] : []),
  );
  byId("meanings").replaceChildren(
    ...Object.entries(review.meanings).map(([word, meaning]) =>
      element("div", {}, element("dt", {}, word), " ", element("dd", {}, meaning)),
    ),
  );
  byId("shared").textContent = "";
  byId("share-text").hidden = true;
  byId("streak").textContent = counts ? "" : "A replay: only your first result counts.";
  byId("streak").dataset.round = game.key;
  if (counts && game.date === today()) showStreak(game.key);
}

async function showStreak(key) {
  const days = (await streaks())?.current;
  if (byId("streak").dataset.round !== key) return;
  const streak = days ? `Your streak is ${counted(days, "day")}. ` : "";
  byId("streak").textContent = `${streak}The next daily comes at midnight.`;
}

function column(name, rungs, puzzle, unjoined = []) {
  const cost = rungs.reduce((sum, rung) => sum + rung.cost, 0);
  const amount = puzzle.counts_steps
    ? counted(rungs.length - 1, "step")
    : cost
      ? `cost ${cost}`
      : "";
  const row = (rung) =>
    element(
      "li",
      { dir: "auto" },
      [...rung.word].map((letter, at) =>
        rung.changed.includes(at) ? element("b", {}, letter) : letter,
      ),
      !puzzle.counts_steps && rung.cost ? element("small", {}, `+${rung.cost}`) : null,
    );
  const rest = unjoined.length ? [element("li", {}, "…"), ...unjoined.map(row).reverse()] : [];
  return element(
    "div",
    {},
    element("h3", {}, `${name} `, element("small", {}, unjoined.length ? "unfinished" : amount)),
    element("ol", {}, rungs.map(row), rest),
  );
}

export async function share(game) {
  const link = new URL(
    game.date ? `?date=${game.date}` : `?puzzle=${encodeURIComponent(game.id)}`,
    location.href,
  );
  const text = `${game.share}\n${link}`;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const failure = await navigator.share({ text }).catch((error) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  const box = byId("share-text");
  box.value = text;
  box.hidden = false;
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP has no clipboard API. The older way mostly works, and the text is there to see.
    box.focus();
    box.select();
    copied = document.execCommand("copy");
  }
  byId("shared").textContent = copied
    ? "Copied. Paste it anywhere."
    : "Copy this text to share it.";
}
