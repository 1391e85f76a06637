// The Play page. Its address says what is open: today's daily, `?date=` or `?puzzle=`.
import { askPatiently } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { setUpArchive } from "./archive.js";
import { drawExample } from "./board.js";
import { isDate, today } from "./dates.js";
import { newGame, onChangeElsewhere, remember, save, savedGames, setting } from "./history.js";
import { drawKeyboard } from "./keyboard.js";
import { setUpPractice } from "./practice.js";
import { roundOfDate, roundOfPuzzle } from "./results.js";
import { share } from "./review.js";
import { Screen, say } from "./screen.js";
import { setUpStats } from "./stats.js";

const screen = new Screen();
const waiting = () => say("Waiting for the server…");
const about = await askPatiently("about", null, waiting);
const newPuzzle = setUpPractice(about.lengths, go);
let visit = 0; // so that a slow answer for an earlier address is dropped
let shownQuery = null;

function go(query) {
  // A bare address on a server with no daily makes a puzzle, so Back must not return to it.
  const replaces = query === location.search || !(about.first_daily || location.search);
  history[replaces ? "replaceState" : "pushState"](null, "", query || "./");
  for (const id of ["archive", "practice"]) byId(id).close();
  openAddress();
}

async function openAddress() {
  const thisVisit = ++visit;
  const query = new URLSearchParams((shownQuery = location.search));
  const id = query.get("puzzle")?.trim().toLowerCase();
  const date = query.get("date") ?? today();
  const mode = id || !about.first_daily ? "practice" : date === today() ? "daily" : "archive";
  for (const name of ["daily", "archive", "practice"]) {
    byId(`open-${name}`).setAttribute("aria-current", name === mode);
  }
  screen.clear();
  if (id) return screen.open(roundOfPuzzle(id) ?? newGame(id, null));
  if (!about.first_daily && !query.has("date")) return resumePractice();
  if (!isDate(date))
    return screen.fail("That link's date is not a date. Choose a day from the archive.");
  if (date > today())
    return screen.fail("That daily is still to come. Try today's, or the archive.");
  try {
    const game =
      roundOfDate(date) ?? newGame((await askPatiently("puzzle", { date }, waiting)).id, date);
    if (thisVisit === visit) screen.open(game);
  } catch (problem) {
    if (thisVisit === visit) screen.fail(problem.message);
  }
}

function resumePractice() {
  const last = savedGames().findLast((game) => game.id.split("-")[4] === about.list);
  return last?.status === "playing" ? go(`?puzzle=${last.id}`) : newPuzzle();
}

/** Follow what another tab, an import or midnight has changed, but never leave a round in play. */
function refresh({ following = false } = {}) {
  screen.drawTotal();
  if (!screen.round) return;
  const { id, date, status, actions, pending } = screen.round.game;
  const isUntouched = !actions.length && !pending.length;
  const isYesterdays =
    !location.search && date !== today() && (isUntouched || status !== "playing");
  const begun = isUntouched && (date ? roundOfDate(date) : roundOfPuzzle(id));
  if (isYesterdays || (begun && begun.key !== screen.round.game.key)) openAddress();
  else screen.round.catchUp({ following });
}

function playAgain() {
  const { id, start, goal, par } = screen.round.game;
  save({ ...newGame(id, null), start, goal, par });
  go(`?puzzle=${id}`);
}

const onClick = (id, act) => byId(id).addEventListener("click", act);
onClick("open-daily", () => go(""));
onClick("open-how", () => byId("how").showModal());
onClick("ask-give-up", () => byId("give-up").showModal());
onClick("really-give-up", () => screen.enter("/giveup"));
onClick("share", () => share(screen.round.game));
onClick("next", newPuzzle);
onClick("again", playAgain);
for (const tool of document.querySelectorAll("[data-line]")) {
  tool.addEventListener("click", () => screen.enter(tool.dataset.line));
}
// A click on a key, a tool or a word leaves the focus in the field, so Enter still plays.
for (const id of ["controls", "from-start", "from-goal"]) {
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("mousedown", ({ clientX: x, clientY: y, target }) => {
    const box = dialog.getBoundingClientRect();
    const isOutside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && isOutside) dialog.close();
  });
}
byId("how").addEventListener("close", () => {
  remember("introduced", true);
  screen.entry.focus();
});
addEventListener("popstate", () => location.search !== shownQuery && openAddress());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
onChangeElsewhere(() => refresh({ following: true }));

if (about.letters) drawKeyboard(about.letters, (key) => screen.entry.press(key));
else screen.entry.useSystemKeyboard();
// Capitals are safe only for a to z: ß would become two letters, and Turkish i the wrong one.
document.body.classList.toggle("capitals", /^[a-z]+$/.test(about.letters ?? ""));
if (about.first_daily)
  setUpArchive(about.first_daily, (date) => go(date === today() ? "" : `?date=${date}`));
else byId("open-daily").hidden = byId("open-archive").hidden = true;
setUpStats(refresh);
drawExample();
if (!setting("introduced")) byId("how").showModal();
openAddress();
