// The dialog of results: totals, streaks, a chart of scores, and export and import.
import { byId, counted, download, element } from "../shared/dom.js";
import { spelled, today } from "./dates.js";
import { exported, merge, savedGames, unreadableCount } from "./history.js";
import { results, streaks, totalScore } from "./results.js";

// Each bar's name, and the least score that it holds.
const BANDS = [
  ["Over 100", 101],
  ["100", 100],
  ["80–99", 80],
  ["60–79", 60],
  ["1–59", 1],
  ["0", 0],
];
const LATEST = 8;
const LARGEST_FILE = 20_000_000;

export function setUpStats(onImport) {
  byId("open-stats").addEventListener("click", () => {
    const unreadable = unreadableCount();
    byId("imported").textContent = unreadable
      ? `Left untouched: ${counted(unreadable, "saved game")}, damaged or from a newer wordladder.`
      : "";
    draw();
    byId("stats").showModal();
  });
  byId("export").addEventListener("click", () =>
    download(new Blob([exported()], { type: "application/json" }), `wordladder-${today()}.json`),
  );
  byId("import").addEventListener("click", () => byId("import-file").click());
  byId("import-file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    try {
      const added = merge(file.size > LARGEST_FILE ? "" : await file.text());
      byId("imported").textContent = added
        ? `Added ${counted(added, "game")}.`
        : "You have all those games already.";
      draw();
      onImport();
    } catch (error) {
      byId("imported").textContent = `${error.message} Nothing was changed.`;
    }
    target.value = "";
  });
}

async function draw() {
  const games = results();
  const figure = (name, value, id) =>
    element("div", {}, element("dt", {}, name), element("dd", { id }, value));
  byId("totals").replaceChildren(
    figure("Played", games.length, "played"),
    figure("Solved", games.filter((game) => game.status === "solved").length),
    figure("Average", games.length ? Math.round(totalScore(games) / games.length) : "–"),
    figure("Streak", "–", "current-streak"),
    figure("Longest", "–", "longest-streak"),
  );
  drawChart(games);
  const latest = savedGames().slice(-LATEST).reverse();
  byId("games").replaceChildren(
    ...(latest.length ? latest.map(gameRow) : [element("li", { class: "quiet" }, "None yet.")]),
  );
  const runs = await streaks();
  byId("current-streak").textContent = runs?.current ?? "–";
  byId("longest-streak").textContent = runs?.longest ?? "–";
}

function drawChart(games) {
  const bandOf = (game) => BANDS.find(([, least]) => game.score >= least);
  const counts = BANDS.map((band) => games.filter((game) => bandOf(game) === band).length);
  const bar = ([name], at) => {
    const length = element("dd", { class: counts[at] ? "some" : null }, counts[at]);
    length.style.setProperty("--share", counts[at] / Math.max(1, ...counts));
    return element("div", {}, element("dt", {}, name), length);
  };
  byId("chart").replaceChildren(...BANDS.map(bar));
}

function gameRow(game) {
  const href = game.date ? `?date=${game.date}` : `?puzzle=${encodeURIComponent(game.id)}`;
  const outcome = {
    playing: "Unfinished",
    "gave-up": "Gave up",
    solved: counted(game.score, "point"),
  };
  return element(
    "li",
    {},
    element("a", { href }, `${game.start} to ${game.goal}`),
    element(
      "span",
      { class: "quiet" },
      game.date ? `Daily, ${spelled(game.date, { day: "numeric", month: "short" })}` : "Practice",
    ),
    element("span", {}, outcome[game.status]),
  );
}
