// Shows a round, and passes on what the player enters.
import { ask } from "../shared/api.js";
import { byId, counted } from "../shared/dom.js";
import { Board, halves, standing } from "./board.js";
import { spelled, today } from "./dates.js";
import { Entry } from "./entry.js";
import { isSaving } from "./history.js";
import { pointsToday } from "./results.js";
import { drawReview } from "./review.js";
import { Round, savedView } from "./round.js";

export function say(text, kind = "") {
  const message = byId("message");
  if (message.textContent !== text || kind === "wrong") message.textContent = text;
  message.className = kind;
}

export class Screen {
  round = null;
  entry = new Entry((line) => this.enter(line));
  #board = new Board((word) => this.#define(word));
  #shown = null;
  #refusal = null; // stays up until the player enters something new

  clear() {
    this.round?.leave();
    this.round = this.#shown = this.#refusal = null;
    this.#board.clear();
    this.entry.set("");
    byId("main").dataset.status = "loading";
    byId("title").textContent = "Word ladder";
    byId("subtitle").textContent = "";
    for (const id of ["par", "cost", "hints"]) byId(id).textContent = "–";
    this.drawTotal();
    say("");
  }

  open(game) {
    this.clear();
    this.round = new Round(game, (news) => this.#draw(news));
    this.round.catchUp();
  }

  fail(reason) {
    byId("main").dataset.status = "broken";
    say(reason, "wrong");
  }

  drawTotal() {
    byId("total").textContent = pointsToday();
  }

  enter(line) {
    const view = this.round?.view;
    const [command, word] = line.toLowerCase().split(/\s+/);
    if (!view) return;
    this.#refusal = null;
    this.entry.dropRefused();
    if (command === "/help") byId("how").showModal();
    else if (command === "/define") this.#define(word ?? halves(view)[0].at(-1).word);
    else this.round.enter(line);
  }

  async #define(word) {
    const round = this.round;
    const text = await ask("define", { word }).then(
      (answer) => `${answer.word}: ${answer.definition ?? "no meaning is known."}`,
      (problem) => problem.message,
    );
    if (round === this.round) say(text, "meaning");
  }

  #draw({ accepted, refused, reason }) {
    const { game, broken, offline } = this.round;
    const isOver = game.status !== "playing";
    const view = this.round.view ?? (isOver && (broken || offline) ? savedView(game) : null);
    byId("unsaved").textContent = isSaving()
      ? ""
      : "This browser is not saving your games. Export them from Your results before you leave.";
    if (!view) return broken ? this.fail(broken) : say(offline ? "Waiting for the server…" : "");
    if (reason && !this.#refusal) {
      this.#refusal = reason;
      if (!game.pending.length) this.entry.refuse(refused);
    }
    const [isFirst, isChanged] = [!this.#shown, view !== this.#shown];
    this.#shown = view;
    byId("main").dataset.status = view.status;
    this.#board.draw(view, game.pending);
    this.#drawHeading(view, game);
    if (!view.review) this.#drawPlaying(view, game, { isFirst, isChanged });
    else if (isChanged) this.#drawEnded(view, game, accepted !== undefined);
  }

  #drawHeading({ puzzle, cost, hints }, { date }) {
    const year = date?.startsWith(today().slice(0, 4)) ? undefined : "numeric";
    const day = date && spelled(date, { day: "numeric", month: "short", year });
    byId("title").textContent = !date
      ? "Practice"
      : date === today()
        ? "Daily puzzle"
        : "From the archive";
    byId("subtitle").textContent = [day, puzzle.difficulty].filter(Boolean).join(" · ");
    byId("par").textContent = puzzle.par;
    byId("cost-name").textContent = puzzle.counts_steps ? "Steps" : "Cost";
    byId("cost").textContent = cost;
    byId("hints").textContent = hints;
  }

  #drawPlaying(view, { pending }, { isFirst, isChanged }) {
    const [active, other] = halves(view);
    const joining = pending.length ? null : view.joining_word;
    this.entry.aim(active.at(-1).word, other.at(-1).word, joining);
    if (this.round.offline) {
      say(
        `No connection. ${counted(pending.length, "move")} saved, to be checked when it is back.`,
        "hint",
      );
    } else if (this.#refusal) say(this.#refusal, "wrong");
    else if (view.hints_here.length) say(view.hints_here.join("\n"), "hint");
    else if (view.joining_word) say(`One move from ${view.joining_word}. Press Enter to finish.`);
    else say(view.puzzle.instruction);
    if (isChanged) byId("spoken").textContent = standing(view);
    if (isFirst && !document.querySelector("dialog[open]")) this.entry.focus();
    byId("entry").scrollIntoView({ block: "nearest" });
  }

  #drawEnded(view, game, justNow) {
    say("");
    byId("spoken").textContent = "";
    this.drawTotal();
    drawReview(view, game);
    if (!justNow) return;
    byId("verdict").focus({ preventScroll: true });
    // Let the tiles finish turning before the card comes into view.
    const turning = byId("board")
      .getAnimations({ subtree: true })
      .map((turn) => turn.finished);
    const behavior = turning.length ? "smooth" : "auto";
    Promise.allSettled(turning).then(() =>
      byId("share").scrollIntoView({ block: "nearest", behavior }),
    );
  }
}
