/**
 * Hybrid in a browser: write rules, watch them play, train them, read the changes and download the
 * code. A workspace holds each task's state, and the cards draw the one on show.
 */
import { ResultCard } from "./cards/result-card";
import { RulesCard } from "./cards/rules-card";
import { ShipCard } from "./cards/ship-card";
import { TrainCard } from "./cards/train-card";
import { WatchCard } from "./cards/watch-card";
import { choose, onChoice } from "./dom";
import { type ScenarioName, scenarios } from "./scenarios";
import { Workspace } from "./state/workspace";

const workspaces: Partial<Record<ScenarioName, Workspace>> = {};

/** The address names the task, so that a reload comes back to it. */
function current(): Workspace {
  const asked = location.hash.slice(1);
  const name = Object.hasOwn(scenarios, asked) ? (asked as ScenarioName) : "lander";
  workspaces[name] ??= new Workspace(name, render);
  return workspaces[name];
}

const rulesCard = new RulesCard(current);
const resultCard = new ResultCard(current, () => rulesCard.reveal());
const cards = [
  rulesCard,
  resultCard,
  new WatchCard(current, (rules, lines) => {
    for (const { editor } of [rulesCard, resultCard]) editor.light(rules, lines);
  }),
  new TrainCard(
    current,
    (workspace, problem) => workspace === current() && rulesCard.reveal(problem),
  ),
  new ShipCard(current),
];

function render(): void {
  choose("scenario", current().name);
  for (const card of cards) card.render(current());
}

onChoice("scenario", (name) => {
  history.replaceState(null, "", `#${name}`);
  render();
});
addEventListener("hashchange", render);
addEventListener("storage", () => {
  for (const workspace of Object.values(workspaces)) workspace.refresh();
});
addEventListener("beforeunload", (event) => {
  if (Object.values(workspaces).some(({ saved }) => !saved.isSafe)) event.preventDefault();
});
render();
