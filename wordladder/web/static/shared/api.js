// Calls to the server's JSON routes, by relative address so that any path prefix works.

const TRY_LATER = [408, 429, 502, 503, 504];
const PATIENCE = 45_000; // longer than the server ever takes to answer

/** `passing` says that the same request may work later. */
export class Problem extends Error {
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

export async function ask(route, body, read = (response) => response.json()) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const posting = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/${route}`, { ...posting, signal: stop.signal });
    if (response.ok) return await read(response);
    // An answer that is not our JSON came from something in between, such as a proxy.
    const { message } = await response.json();
    if (message) throw new Problem(message, TRY_LATER.includes(response.status));
  } catch (error) {
    if (error instanceof Problem) throw error;
  } finally {
    clearTimeout(timer);
  }
  throw new Problem("The server cannot be reached; check your connection and try again.", true);
}

/** Ask until the server answers. The routes keep no state, so asking twice does no harm. */
export async function askPatiently(route, body, onWait = () => {}) {
  for (let pause = 500; ; pause = Math.min(2 * pause, 5000)) {
    try {
      return await ask(route, body);
    } catch (problem) {
      if (!problem.passing) throw problem;
    }
    onWait();
    await new Promise((resume) => {
      const wake = () => {
        removeEventListener("online", wake);
        resume();
      };
      addEventListener("online", wake);
      setTimeout(wake, pause);
    });
  }
}
