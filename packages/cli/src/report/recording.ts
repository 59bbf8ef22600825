// Packs decisions for the page, within a size that no episode or task can exceed.
import type { Constant, Fields, Signature } from "@hybrid/core";
import type { ConditionReport, RuleReport } from "@hybrid/rules";
import { brief, counted } from "../format";
import { evenly } from "../runs/agreement";
import type { Cell, Frame, Recording, Tried, Why } from "./report-data";
import type { Decision, Shown } from "./sample";

const MOST_BYTES: number = 300_000;
const [MOST_SENSORS, MOST_ACTIONS, MOST_EARLIER, MOST_CONDITIONS]: number[] = [48, 24, 4, 8];
const FEWEST_FRAMES: number = 20;

/** A field, or an entry of a vector. */
interface Entry {
  readonly label: string;
  readonly name: string;
  readonly index?: number;
}

function entriesOf(fields: Fields): Entry[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    field.kind === "vector"
      ? Array.from({ length: field.length }, (_, index) => ({
          label: `${name}[${index}]`,
          name,
          index,
        }))
      : { label: name, name },
  );
}

/** With too many to show, those that the rules name come first, and then single values before vectors. */
function chosen(entries: Entry[], most: number, text: string): Entry[] {
  const words = new Set(text.match(/[\p{L}\p{N}_]+(\[\d+\])?/gu));
  const rank = ({ label, index }: Entry): number =>
    words.has(label) ? 0 : index === undefined ? 1 : 2;
  const kept = new Set(entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, most));
  return entries.filter((entry) => kept.has(entry));
}

function cellsOf(entries: readonly Entry[], values: NonNullable<Decision["logged"]>): Cell[] {
  return entries.map(({ name, index }) => {
    const value = (index === undefined ? values[name] : (values[name] as number[])[index]) as Cell;
    if (typeof value !== "number") return value;
    return Number.isFinite(value) ? Number(brief(value, 5)) : String(value);
  });
}

function printValue(value: Constant | readonly Constant[]): string {
  if (typeof value !== "object") return typeof value === "number" ? brief(value, 5) : String(value);
  return `[${value.slice(0, 6).map(printValue).join(", ")}${value.length > 6 ? ", …" : ""}]`;
}

export function recordingOf(shown: Shown, fields: Signature, text: string = ""): Recording {
  const allSensors = entriesOf(fields.sensors);
  const allActions = entriesOf(fields.actions);
  const [sensors, actions] = [
    chosen(allSensors, MOST_SENSORS, text),
    chosen(allActions, MOST_ACTIONS, text),
  ];
  const texts = new Map<string, number>();
  const tried = (line: number, conditions: readonly ConditionReport[]): Tried => [
    line,
    conditions.slice(0, MOST_CONDITIONS).map(({ text, holds, values }) => {
      texts.set(text, texts.get(text) ?? texts.size);
      return [texts.get(text) as number, holds ? 1 : 0, values.map(printValue).join(" against ")];
    }),
  ];
  const failed = ({ line, holds, conditions }: RuleReport): Tried =>
    tried(line, holds ? conditions : conditions.filter((condition) => !condition.holds));
  const places = actions.map((entry) => allActions.indexOf(entry));
  const frameOf = ({ at, agent, logged, why, ...decision }: Decision): Frame => ({
    ...{
      at,
      agent,
      sensors: cellsOf(sensors, decision.sensors),
      actions: cellsOf(actions, decision.actions),
    },
    logged: logged && cellsOf(actions, logged),
    why:
      why &&
      places.map((place): Why | null => {
        const { label } = allActions[place];
        const reason = why.reasons.find(({ action }) => action.replace(/^'(.*)'/, "$1") === label);
        if (!reason) return null;
        const { by, rule, earlier } = reason;
        return [
          by,
          rule ? tried(rule.line, rule.conditions) : null,
          earlier.slice(-MOST_EARLIER).map(failed),
        ];
      }),
  });

  let frames = shown.decisions.map(frameOf);
  const room = Math.max(
    FEWEST_FRAMES,
    Math.floor((frames.length * MOST_BYTES) / JSON.stringify(frames).length),
  );
  // An episode's last steps say the most of how it went, so they stay whole.
  const end = Math.ceil(room / 5);
  if (frames.length > room)
    frames = [...evenly(frames.slice(0, -end), room - end), ...frames.slice(-end)];
  const isLog = shown.decisions[0]?.logged !== undefined;
  const omissions = [
    frames.length < shown.total ? counted(frames.length, isLog ? "row" : "step") : [],
    sensors.length < allSensors.length
      ? `${sensors.length} of the ${allSensors.length} sensors`
      : [],
    actions.length < allActions.length
      ? `${actions.length} of the ${allActions.length} actions`
      : [],
  ].flat();
  return {
    title: shown.title,
    facts: shown.facts + (omissions.length > 0 ? ` Shown here: ${omissions.join(", ")}.` : ""),
    unit: isLog ? "Row" : "Step",
    sensors: sensors.map(({ label }) => label),
    actions: actions.map(({ label }) => label),
    conditions: [...texts.keys()],
    frames,
  };
}
