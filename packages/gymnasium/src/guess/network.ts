import type { Controller, Span } from "@hybrid/core";
import { inputLayout, layerSize, sensorScale, spanLength } from "@hybrid/core/kit";

/** Gives the Python of a sensor's value, or of whether it has a given value. */
export interface SensorWriter {
  value(name: string, index?: number): string;
  holds(name: string, value: string): string;
}

function positions(span: Span): number[] {
  return Array.from({ length: spanLength(span) }, (_, at) => span[0] + at);
}

function inputsOf({ sensors }: Controller, sensor: SensorWriter): string[] {
  return inputLayout(sensors).slots.flatMap(({ name, field, width }) => {
    if (field.kind === "boolean") return sensor.value(name);
    if (field.kind === "choice") return field.values.map((value) => sensor.holds(name, value));
    const { centre, unit } = sensorScale(field);
    const scaling = centre === 0 && unit === 1 ? "" : ` - ${centre}) * (${1 / unit}`;
    return positions([0, width]).map((at) =>
      field.kind === "integer" && field.encoding === "binary"
        ? `int(${sensor.value(name)} - ${field.min}) >> ${at} & 1`
        : `(${sensor.value(name, at)}${scaling})`,
    );
  });
}

/**
 * Statements that set each activation `x0`, `x1`... from the weights `w0`, `w1`..., in the kernel's
 * order. `recalled` are the positions whose last values they read, as `m0`, `m1`...
 */
export function networkLines(
  controller: Controller,
  sensor: SensorWriter,
  computed: readonly string[],
  isSingle: boolean,
): { lines: string[]; size: number; recalled: number[] } {
  const inputs = [...inputsOf(controller, sensor), ...computed];
  const values = isSingle ? inputs.map((input) => `number(${input})`) : inputs;
  const recalled = new Set<number>();
  let weight = 0;
  for (const layer of controller.layers) {
    for (let unit = 0; unit < layerSize(layer); unit++) {
      const reads = layer.kind === "dense" ? positions(layer.reads) : layer.reads[unit];
      if (layer.kind === "select") {
        const part = (at: number): string =>
          at + 1 < reads.length
            ? `x${reads[at + 1]} if x${reads[at]} > 0.5 else ${part(at + 2)}`
            : `x${reads[at]}`;
        values.push(part(0));
        continue;
      }
      const recalls = layer.kind === "dense" ? positions(layer.recalls) : layer.recalls[unit];
      for (const at of recalls) recalled.add(at);
      const terms = ["", ...reads.map((at) => `*x${at}`), ...recalls.map((at) => `*m${at}`)];
      const sum = terms.map((term) => `w${weight++}${term}`).join(" + ");
      values.push(layer.activation === "linear" ? sum : `unit_${layer.activation}(${sum})`);
    }
  }
  const lines = values.map((value, at) => `x${at} = ${value}`);
  for (const at of recalled) lines.push(`m${at} = x${at}`);
  return { lines, size: values.length, recalled: [...recalled] };
}
