// The Solve page. The question is kept in the address, so an answer can be linked to.
import { ask } from "../shared/api.js";
import { byId, counted, element } from "../shared/dom.js";
import { rulesPicker } from "../shared/rules.js";
import { drawGraph, labelOf, wordsAcross } from "./drawing.js";

const form = byId("question");
const linked = new URLSearchParams(location.search);
const rules = rulesPicker(byId("rules"), linked.get("rules") ?? "classic");
let latest = null;

async function solve() {
  const question = {
    start: form.start.value,
    goal: form.goal.value,
    rules: rules(),
    tier: form.tier.value || "accepted",
  };
  const across = wordsAcross(
    byId("answer").parentElement.clientWidth,
    question.start,
    question.goal,
  );
  latest = question;
  byId("problem").textContent = "";
  byId("status").textContent = "Solving…";
  byId("answer").setAttribute("aria-busy", true);
  const answer = await ask("solve", { ...question, across }).catch((problem) => problem);
  if (question !== latest) return null;
  byId("answer").setAttribute("aria-busy", false);
  byId("answer").hidden = answer instanceof Error;
  if (answer instanceof Error) {
    byId("status").textContent = "";
    byId("problem").textContent = answer.message;
  } else show(answer);
  return question;
}

function show(answer) {
  const { start, goal, steps, cost, count, graph } = answer;
  const summary = `${start} to ${goal} in ${counted(steps, "step")}${cost === steps ? "" : `, at cost ${cost}`}`;
  const ways = count === 1 ? "The only cheapest ladder" : counted(count, "cheapest ladder");
  byId("summary").textContent = summary;
  byId("count").textContent = ways;
  byId("status").textContent = `${summary}. ${ways}.`;
  byId("ladder").replaceChildren(
    ...answer.words.map((word) => element("li", {}, element("span", {}, labelOf(word)))),
  );
  byId("caption").textContent = caption(answer);
  const drawing = byId("drawing");
  drawing.replaceChildren(drawGraph(graph, cost !== steps));
  drawing.scrollLeft = (drawing.scrollWidth - drawing.clientWidth) / 2;
  const label = (at) => labelOf(graph.nodes[at].word);
  const onward = (at) => graph.edges.filter(([from]) => from === at).map(([, to]) => label(to));
  byId("moves").replaceChildren(
    ...graph.nodes
      .slice(0, -1)
      .map((_, at) => element("li", {}, `${label(at)} leads to ${onward(at).join(" or ")}`)),
  );
}

function caption({ count, filtered, graph }) {
  const figure = (number) => number.toLocaleString("en");
  return [
    count > 1 && "Any way down is as cheap as any other. The bold one has the most familiar words.",
    graph.count < count && `The drawing holds ${figure(graph.count)} of them.`,
    filtered === count && "Dots stand for a word that some people find offensive.",
    0 < filtered &&
      filtered < count &&
      `It leaves out ${figure(filtered)} with a word that some people find offensive.`,
  ]
    .filter(Boolean)
    .join(" ");
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const question = await solve();
  if (!question) return;
  history.replaceState(null, "", `?${new URLSearchParams(question)}`);
  byId(byId("answer").hidden ? "problem" : "ladder").scrollIntoView({ block: "nearest" });
});

for (const name of ["start", "goal", "tier"]) {
  if (linked.has(name)) form[name].value = linked.get(name);
}
// The example and the tiers belong to the built-in words.
const isBuiltIn = await ask("about").then(
  (about) => about.list === "en",
  () => true,
);
byId("tier").hidden = !isBuiltIn;
if (!latest && (isBuiltIn || linked.has("start"))) solve();
else if (!latest) form.start.value = form.goal.value = "";
