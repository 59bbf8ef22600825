import type { ChartSpec } from "@hybrid/bench-support";
import type { Row } from "./job";

export function chart(rows: Row[]): ChartSpec {
  const values = rows.map((row) => ({
    ...row,
    level: 1,
    label: `${row.work} (${row.peer})`,
    text: `${row.ratio.toFixed(1)}x`,
  }));
  const x = {
    type: "quantitative",
    title: "Times the peer's rate",
    scale: { type: "log", nice: false, padding: 8 },
    axis: { tickCount: 6 },
  } as const;
  return {
    title: "Hybrid against the fastest peer",
    width: 420,
    data: { values },
    encoding: { y: { field: "label", sort: null, title: null, axis: { labelLimit: 0 } } },
    layer: [
      {
        mark: { type: "bar", color: "#56b4e9" },
        encoding: { x: { field: "ratio", ...x }, x2: { field: "level" } },
      },
      {
        mark: { type: "text", align: "right", x: "width", dx: 44 },
        encoding: { text: { field: "text" } },
      },
    ],
  };
}
