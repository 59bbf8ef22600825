import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { boolean, choice, integer, real, vector } from "@hybrid/core";
import { expect, test } from "vitest";
import { encodeLike, readTextFile } from "../files";
import { readLog } from "./read-log";
import { usageOf } from "./usage";

const RULES = "brake :- speed > 20, wet. steer = 0.1 * speed :- road = town.";
const CLEAN = `speed,wet,road,steer,brake
12.5,0,town,-1,0
1250.25,1,open road,0.25,1
0,1,town,1,0
30,0,open road,0.5,1
`;
const read = (text, options = {}, rules = RULES) =>
  readLog("log.csv", text, { usage: usageOf(rules), ...options });
const meaning = ({ sensors, actions, examples }) => ({ sensors, actions, examples });
const eachLine = (change) => CLEAN.trim().split("\n").map(change).join("\n");
const semicolons = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

test("a clean file gives its fields and examples", () => {
  const { sensors, actions, examples, rowNumbers } = read(CLEAN);
  expect(sensors).toEqual({
    speed: real(0, 1300),
    wet: boolean(),
    road: choice("open road", "town"),
  });
  expect(actions).toEqual({ steer: real(-1, 1), brake: boolean() });
  expect(examples[1]).toEqual({
    sensors: { speed: 1250.25, wet: true, road: "open road" },
    actions: { steer: 0.25, brake: true },
  });
  expect(rowNumbers).toEqual([2, 3, 4, 5]);
});

test.each(
  Object.entries({
    "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
    "semicolons and decimal commas": semicolons,
    "thousands separators": semicolons.replace("1250", "1.250"),
    "a hint for Excel": `sep=;\n${semicolons}`,
    tabs: CLEAN.replaceAll(",", "\t"),
    "quoted cells with decimal commas": semicolons.replace(/[^;\n]+/g, '"$&"').replaceAll(";", ","),
    spaces: CLEAN.replaceAll(",", " , "),
    "a title, and blank and trailing lines": `Drive 3,,,,\n\n${CLEAN.replace("\n0,", "\n\n0,")},,,,\n\n`,
    "a comment above": `# By, me, on, a, Monday\n${CLEAN}`,
    "NumPy's header": `# ${CLEAN}`,
    "on and off": CLEAN.replace(/,1$/gm, ",on").replace(/,0$/gm, ",OFF"),
    "trailing commas": eachLine((line) => `${line},,`),
    "TRUE and FALSE": CLEAN.replace(/,1$/gm, ",TRUE").replace(/,0$/gm, ",False"),
    "headers with units and capitals": CLEAN.replace("speed,wet,road", "Speed (km/h),Wet?, ROAD "),
    "values in another case": CLEAN.replace("1,town", "1,Town"),
    "constant and unused columns": eachLine((line, at) =>
      at ? `${at},${line},50,note ${at},` : `,${line},limit,notes,spare`,
    ),
    "a label a hair outside the others' range": CLEAN.replace("town,1,", "town,1.0000001,"),
    "two logs end to end": CLEAN.replace("\n0,", `\n${CLEAN.split("\n")[0]}\n0,`),
  }),
)("%s: the same as a clean file", (_, text) => {
  expect(meaning(read(text))).toEqual(meaning(read(CLEAN)));
});

test.each([
  Buffer.from(`\ufeff${CLEAN}é`),
  Buffer.from(`\ufeff${CLEAN}é`, "utf16le"),
  Buffer.from(`\ufeff${CLEAN}é`, "utf16le").swap16(),
])("a file with a byte order mark is read, and written back alike (%#)", (bytes) => {
  const folder = mkdtempSync(join(tmpdir(), "hybrid-"));
  writeFileSync(join(folder, "log"), bytes);
  const file = readTextFile(join(folder, "log"));
  rmSync(folder, { recursive: true });
  expect(file.text).toBe(`${CLEAN}é`);
  expect(encodeLike(file, file.text)).toEqual(bytes);
});

test.each([
  [CLEAN.replace("\n30,", "\n\n,"), 'row 6, column "speed": the cell is empty'],
  [CLEAN.replace("30", "#DIV/0!"), 'row 5, column "speed": expected a number, but found "#DIV/0!"'],
  [CLEAN.replace("30", "no"), 'row 5, column "speed": expected a number, but found "no"'],
  [CLEAN.replace("30,0", "30,2"), 'row 5, column "wet": expected true or false'],
  [CLEAN.replace("12.5", "12,5"), "row 2: it has 6 cells, but the header has 5"],
  [CLEAN.replace(",0.5,1", ""), 'row 5, column "steer": the cell is empty'],
  [CLEAN.replace("0,1,town", '0,1,"town'), "row 4: a quoted cell does not end"],
  [
    CLEAN.replace("open road", "\ufffdpen road"),
    'row 3, column "road": "\ufffdpen road" is not UTF-8',
  ],
  [CLEAN.replace("road,steer", "wet,steer"), 'columns 2 and 3 are both named "wet"'],
  [CLEAN.replace(/.*\n/, ""), "row 1: expected the columns' names"],
  [
    "speed;brake\n1,250;1\n7;0",
    'row 2, column "speed": "1,250" may have a decimal mark or a thousands',
  ],
])("a fault names its row and its cause (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("an ambiguous number follows the other cells, or the option", () => {
  const speed = (...args) => read(...args).examples[0].sensors.speed;
  expect(speed("speed;brake\n1,250;1\n7,5;0")).toBe(1.25);
  expect(speed("speed;steer\n1.250;0,5\n7;0")).toBe(1250);
  expect(speed("speed,brake\n1.250,1\n7,0")).toBe(1.25);
  expect(speed("speed;brake\n1,250;1\n7;0", { decimal: "." })).toBe(1250);
});

test("rows with an empty cell can be skipped, and are counted", () => {
  const { rowNumbers, notes } = read(CLEAN.replace("\n0,", "\n,"), { skipIncomplete: true });
  expect(rowNumbers).toEqual([2, 3, 5]);
  expect(notes).toEqual(["Rows skipped for an empty cell: 1."]);
});

test("the rules say whether 0 and 1 are numbers, and keep a constant column that they read", () => {
  const log = read(
    "leg,gear,road,go\n0,2,dry,1\n1,3,dry,0",
    {},
    "go :- leg > 0.5, gear = 2, road = wet.",
  );
  expect(log.sensors).toEqual({ leg: real(0, 1), gear: integer(2, 3), road: choice("dry", "wet") });
  expect(log.notes).toEqual(['No row has road = "wet", which the rules name.']);
});

test("with no rules, headers become names, and numbered columns a vector", () => {
  const text = "Top Speed,rays[1],rays[0],2nd,__proto__,Go!\n1,2,3,4,5,yes\n2,4,6,8,7,no";
  const { sensors, examples } = read(text, { actions: ["Go!"] }, "");
  expect(Object.keys(sensors)).toEqual(["top_speed", "rays", "_2nd", "__proto__"]);
  expect(sensors.rays).toEqual(vector(2, 2, 6));
  expect(Object.values(examples[0].sensors)).toEqual([1, [3, 2], 4, 5]);
  expect(examples[0].actions).toEqual({ go: true });
});

test("a label a hair outside a stated range is clipped, and one further out is refused", () => {
  const fields = { sensors: { speed: real(0, 10) }, actions: { steer: real(-1, 1) } };
  expect(read("speed,steer\n99,1.004", { fields }).examples).toEqual([
    { sensors: { speed: 99 }, actions: { steer: 1 } },
  ]);
  expect(() => read("speed,steer\n1,0\n1,1.2", { fields })).toThrow(
    'row 3, column "steer": expected a number from -1 to 1',
  );
});

test("a choice whose commonest value is off is no boolean", () => {
  const { actions } = read("x,engine\n1,off\n2,off\n3,main", { actions: ["engine"] }, "");
  expect(actions.engine).toEqual(choice("main", "off"));
});

test("a rare value that is like a common one is pointed out", () => {
  const { notes } = read(`road,brake\n${"town,1\n".repeat(30)}twon,0`);
  expect(notes).toEqual([expect.stringMatching(/row 32: road is "twon".* Is it "town"\?/)]);
});
