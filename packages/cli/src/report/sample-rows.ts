import { type Controller, createPolicy, type Step } from "@hybrid/core";
import { agreementOf } from "@hybrid/rules";
import type { Log } from "../csv/read-log";
import { counted } from "../format";
import { evenly } from "../runs/agreement";
import { EXPLAINED, type Explainer, type Sample, type Shown } from "./sample";

const SHOWN_ROWS: number = 200;

/** A log has no episodes, so it shows rows on which the controller agrees with it, and rows on which it does not. */
export function sampleRows(
  controller: Controller,
  { examples, rowNumbers }: Log,
  explainer?: Explainer,
): Sample {
  const act = createPolicy(controller);
  const rows = evenly([...examples.keys()], EXPLAINED).map((row) => {
    const { sensors, actions: logged } = examples[row];
    const actions = act(sensors);
    const isRight = agreementOf(controller.actions, [actions], [examples[row]]).mean.accuracy === 1;
    return {
      at: rowNumbers[row],
      sensors: sensors as Step["sensors"],
      actions,
      logged,
      isRight,
      why: explainer?.(sensors),
    };
  });
  const source = counted(rows.length, "row");
  const shown = [true, false].map((isRight): Shown => {
    const own = rows.filter((row) => row.isRight === isRight);
    return {
      title: `Rows that it gets ${isRight ? "right" : "wrong"}`,
      facts: `${own.length.toLocaleString("en-US")} of ${source}.`,
      total: own.length,
      decisions: evenly(own, SHOWN_ROWS),
    };
  });
  return {
    fair: [{ decisions: rows, weight: 1 }],
    source,
    shown: shown.filter(({ total }) => total > 0),
  };
}
