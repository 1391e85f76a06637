// One round. What the player enters is saved first and judged by the server afterwards, in order,
// so neither a reload nor a lost connection can lose it.
import { askPatiently } from "../shared/api.js";
import { today } from "./dates.js";
import { save, savedGame } from "./history.js";

const wordsOf = (rungs) => rungs.map((rung) => rung.word);

export class Round {
  /** The server's latest account of the round. */
  view = null;
  offline = false;
  /** Why the server cannot open the round, if it cannot. */
  broken = null;
  #game;
  #viewed = null; // the actions that `view` shows
  #working = false;
  #sending = false;
  #report;

  /** `report` hears of each change: `{}`, `{accepted: line}` or `{refused: line, reason}`. */
  constructor(game, report) {
    this.#game = game;
    this.#report = report;
  }

  /** The saved round, read afresh, since another tab may have played on. */
  get game() {
    return (this.#game = savedGame(this.#game.key) ?? this.#game);
  }

  enter(line) {
    const game = this.game;
    if (game.status !== "playing") return;
    save({ ...game, pending: [...game.pending, line] });
    this.#report({});
    this.catchUp();
  }

  /** Stop reporting. What is waiting is still sent and saved. */
  leave() {
    this.#report = () => {};
  }

  /** A tab that only follows another leaves the sending to it, and so writes nothing. */
  async catchUp({ following = false } = {}) {
    this.#sending ||= !following;
    if (this.#working) return;
    this.#working = true;
    const isBehind = () => !this.#isViewed() || (this.#sending && this.game.pending.length);
    try {
      while (!this.broken && isBehind()) await this.#step();
    } finally {
      this.#working = this.#sending = false;
    }
  }

  #isViewed() {
    return this.#viewed === JSON.stringify(this.game.actions);
  }

  async #step() {
    const { id, date, actions, pending } = this.game;
    const action = this.#isViewed() ? pending[0] : null;
    let view, reason;
    try {
      view = await askPatiently("game", { id, date, actions, action }, () => {
        if (this.offline) return;
        this.offline = true;
        this.#report({});
      });
    } catch (problem) {
      reason = problem.message;
    }
    this.offline = false;
    const game = this.game;
    const overtaken = JSON.stringify(game.actions) !== JSON.stringify(actions);
    if (overtaken || (action !== null && game.pending[0] !== action)) return this.#report({});
    if (action === null) this.#opened(game, view, reason);
    else if (view) this.#accepted(game, view);
    else {
      save({ ...game, pending: game.pending.slice(1) });
      this.#report({ refused: action, reason });
    }
  }

  #opened(game, view, reason) {
    const isOver = game.status !== "playing";
    if (view && isOver && (view.puzzle.par !== game.par || view.score !== game.score)) {
      reason = "The words have changed since this round.";
    }
    this.broken = reason ?? null;
    this.view = reason ? null : view;
    this.#viewed = JSON.stringify(game.actions);
    if (view && !isOver) this.#game = { ...game, ...facts(view) };
    this.#report({});
  }

  #accepted(game, view) {
    const [line, ...pending] = game.pending;
    const ending = view.review && {
      pending: [],
      solution: wordsOf(view.review.par_ladder),
      share: view.review.share,
      ended: new Date().toISOString(),
      ended_on: today(),
    };
    save({
      ...game,
      ...facts(view),
      actions: view.actions,
      status: view.status,
      pending,
      ...ending,
    });
    this.view = view;
    this.#viewed = JSON.stringify(view.actions);
    this.#report({ accepted: line });
  }
}

function facts({ puzzle: { start, goal, par }, from_start, cost, hints, score }) {
  return { start, goal, par, words: wordsOf(from_start), cost, hints, score };
}

/** A finished round as it was saved, in the shape of a view, for when the server cannot say. */
export function savedView(game) {
  const rungs = (words) => words.map((word) => ({ word, cost: 0, changed: [], matching: [] }));
  const solved = game.status === "solved";
  return {
    ...game,
    puzzle: {
      start: game.start,
      goal: game.goal,
      par: game.par,
      counts_steps: game.cost === game.words.length - 1,
    },
    from_start: rungs(game.words),
    from_goal: solved ? [] : rungs([game.goal]),
    hints_here: [],
    hinted_letters: [],
    review: {
      verdict: solved ? "Solved." : "You gave up.",
      arithmetic: "as saved when you played",
      par_ladder: rungs(game.solution),
      best_ladder: [],
      meanings: {},
    },
  };
}
