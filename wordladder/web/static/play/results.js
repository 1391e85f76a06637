// Which saved rounds count, and what they add up to.
import { ask } from "../shared/api.js";
import { today } from "./dates.js";
import { savedGames } from "./history.js";

const MOST_DATES = 4000;

/** Finished rounds, oldest first. Only the first result for a daily or a puzzle counts. */
export function results() {
  const seen = new Set();
  return savedGames().filter((game) => {
    if (game.status === "playing" || seen.has(game.date ?? game.id)) return false;
    seen.add(game.id).add(game.date);
    return true;
  });
}

export const totalScore = (games) => games.reduce((sum, game) => sum + game.score, 0);

export const pointsToday = () => totalScore(results().filter((game) => game.ended_on === today()));

/** `{current, longest}`, or null if the server cannot be reached. */
export function streaks() {
  const solved = results()
    .filter((game) => game.status === "solved" && game.date === game.ended_on)
    .map((game) => game.date);
  return ask("streaks", { solved: solved.slice(-MOST_DATES), today: today() }).catch(() => null);
}

/** The round to show for a daily: the one that counts, or else the latest begun. */
export function roundOfDate(date, games = savedGames()) {
  const rounds = games.filter((game) => game.date === date);
  return rounds.find((game) => game.status !== "playing") ?? rounds.at(-1);
}

export const roundOfPuzzle = (id) =>
  savedGames().findLast((game) => game.date === null && game.id === id);
