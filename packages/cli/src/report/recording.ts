// Packs decisions for the page, within a size that no episode or task can exceed.
import type { Field, Fields, Signature } from "@hybrid/core";
import { agreementOf } from "@hybrid/rules";
import { brief, counted } from "../format";
import { evenly } from "../runs/agreement";
import { packReason } from "./pack-reason";
import type { Cell, Frame, Recording } from "./report-data";
import type { Decision, Shown } from "./sample";

const MOST_BYTES: number = 300_000;
const [MOST_SENSORS, MOST_ACTIONS, FEW_ENTRIES]: number[] = [48, 24, 12];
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

/** Of many, those that the rules name come first, and then single values before vectors. */
function chosen(entries: Entry[], most: number, text: string): Entry[] {
  if (entries.length <= FEW_ENTRIES) return entries;
  const words = new Set(text.match(/[\p{L}\p{N}_]+(\[\d+)?/gu));
  const rank = ({ name, index }: Entry): number =>
    index === undefined ? 1 - +words.has(name) : words.has(`${name}[${index}`) ? 0 : 2;
  return entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, most);
}

function cellsOf(entries: readonly Entry[], values: NonNullable<Decision["logged"]>): Cell[] {
  return entries.map(({ name, index }) => {
    const value = (index === undefined ? values[name] : (values[name] as number[])[index]) as Cell;
    if (typeof value !== "number") return value;
    return Number.isFinite(value) ? Number(brief(value, 5)) : String(value);
  });
}

function agrees(field: Field, taken: Cell, logged: Cell): boolean {
  const example = { sensors: {}, actions: { one: logged } };
  return agreementOf({ one: field }, [{ one: taken }], [example]).mean.accuracy === 1;
}

export function recordingOf(shown: Shown, fields: Signature, text: string = ""): Recording {
  const allSensors = entriesOf(fields.sensors);
  const allActions = entriesOf(fields.actions);
  const [sensors, actions] = [
    chosen(allSensors, MOST_SENSORS, text),
    chosen(allActions, MOST_ACTIONS, text),
  ];
  const texts = new Map<string, number>();
  const frameOf = ({ at, agent, logged, why, ...decision }: Decision): Frame => {
    const taken = cellsOf(actions, decision.actions);
    return {
      ...{ at, agent, sensors: cellsOf(sensors, decision.sensors), actions: taken },
      logged:
        logged &&
        cellsOf(actions, logged).map((cell, at) => [
          cell,
          agrees(fields.actions[actions[at].name], taken[at], cell),
        ]),
      why: why && actions.map(({ label }) => packReason(why, label, texts)),
    };
  };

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
    texts: [...texts.keys()],
    frames,
  };
}
