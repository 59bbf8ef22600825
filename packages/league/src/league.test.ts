import { createRandom } from "@hybrid/core";
import { expect, test } from "vitest";
import { fitnessOf, resultsOf, steady } from "./candidate-fitness";
import { cyclesUnderLuck, isCycling } from "./cycles";
import { addRecord } from "./history";
import { dropRedundant } from "./league";
import { doubtfulPairings, surestMember, trustedMember } from "./maximin";
import { maximinMixture } from "./mixture";
import { drawOpponents, favoursHardest } from "./opponents";
import { leagueOf } from "./testing/games";

const ladder = (skills) => skills.map((own) => skills.map((other) => own - other));
/** The table of players who show rock, paper and scissors in these shares. */
const hands = (mixes) =>
  mixes.map(([r, p, s]) => mixes.map(([R, P, S]) => r * (S - P) + p * (R - S) + s * (P - R)));
const [rock, paper, scissors, even] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [1 / 3, 1 / 3, 1 / 3],
];

test("in a cycle, best is the member that no one beats, though another has a higher mean", () => {
  const league = leagueOf(hands([rock, rock, rock, paper, scissors, even]));
  expect([surestMember(league), surestMember({ ...league, cycles: true })]).toEqual([3, 5]);
});

test("a lucky newcomer is raced before it is trusted", () => {
  const league = leagueOf(ladder([0, 1, 1.1]));
  for (const tally of league.members[2].results) Object.assign(tally, { count: 2, squares: 1 });
  expect(surestMember(league)).toBe(1);
  expect(doubtfulPairings(league)).toContainEqual([2, 1]);
});

/** A ladder whose last member is an average. Each joined in the generation of its index. */
function withAverage(skills) {
  const league = leagueOf(ladder(skills));
  league.members.at(-1).kind = "average";
  return league;
}
const trusted = (league) => trustedMember(league, league);

test("the latest average is raced, and is best unless it is clearly worse or no gain", () => {
  const bests = [0.9, 0.5].map((skill) => trusted(withAverage([0, 1, 0.95, skill])));
  expect(bests).toEqual([3, 1]);
  expect(trusted(withAverage([0, -0.01]))).toBe(0);
  expect(doubtfulPairings(withAverage([0, 1, 0.95, 0.5]))).toContainEqual([3, 1]);
});

test("on a ladder, a better worst result or a better mean alone does not displace the average", () => {
  for (const means of [
    [0, 0, 0],
    [9, 9, -1],
  ]) {
    const league = leagueOf([[-2, -2, -2], means, [2, 2, -1]]);
    league.members[2].kind = "average";
    expect(trusted(league)).toBe(2);
  }
});

test("a member that meets the average must wait until that has had time to answer it", () => {
  const league = withAverage([0, 0.1, 0.2, 0.3, 0.4, 2, 1]);
  expect([trusted(league), trustedMember(league, { ...league })]).toEqual([6, 5]);
});

test("a full league loses the weaker of its most alike, but never the start or best", () => {
  const left = (skills, best) => {
    const league = leagueOf(ladder(skills), { best });
    dropRedundant(league, league);
    const kept = league.members.map(({ generation }) => skills[generation]);
    expect(league.members.map(({ results }) => results.map((tally) => tally.mean))).toEqual(
      ladder(kept),
    );
    return [kept, kept[league.best]];
  };
  expect(left([0, 2, 2.1, 5], 3)).toEqual([[0, 2.1, 5], 5]);
  expect(left([0, 0.1, 2, 5], 3)).toEqual([[0, 2, 5], 5]);
  expect(left([0, 2, 5, 5.1], 2)).toEqual([[0, 2, 5], 5]);
});

test("the table tells a cycle from a ladder, and from a ladder with some styles", () => {
  const cycle = hands([rock, paper, scissors]);
  const mixed = (gap) =>
    ladder([0, gap, 2 * gap]).map((row, own) => row.map((lead, at) => lead + cycle[own][at]));
  const tables = [cycle, ladder([0, 1, 2]), mixed(1), mixed(0.6)];
  const cycling = (cycles) =>
    tables.map((table) => isCycling({ ...leagueOf(table, { variance: 0.01 }), cycles }));
  expect(cycling(false)).toEqual([true, false, false, false]);
  expect(cycling(true)).toEqual([true, false, false, true]);
  const underLuck = (variance) =>
    cyclesUnderLuck({ ...leagueOf(cycle, { variance }), cycles: true });
  expect([underLuck(0.01), underLuck(1)]).toEqual([false, true]);
});

test("the maximin mixture is the game's equilibrium", () => {
  // Where a win for rock counts twice, it is 1/4, 1/2, 1/4.
  const shares = maximinMixture(
    leagueOf([
      [0, -1, 2],
      [1, 0, -1],
      [-2, 1, 0],
    ]),
  );
  for (const [at, share] of [0.25, 0.5, 0.25].entries()) expect(shares[at]).toBeCloseTo(share, 1);
});

test("a young run meets the nth hardest opponent 1/n as often as the hardest, and others meet all alike", () => {
  const league = leagueOf(ladder([0, 1, 2]));
  for (const [at, conceded] of [5, -1, 0].entries()) league.members[at].conceded = conceded;
  const counts = (turn, cycles) => {
    const drawn = drawOpponents(league, 33, favoursHardest(turn, cycles), createRandom(1));
    return league.members.map((member) => drawn.filter((each) => each === member).length);
  };
  expect(counts(0, false)).toEqual([6, 18, 9]);
  expect([...counts(200, false), ...counts(0, true)]).toEqual(new Array(6).fill(11));
});

test("in a cycle, a candidate that no one beats comes before one with a higher mean", () => {
  const [a, b] = leagueOf(ladder([0, 0])).members;
  const rows = [Float64Array.of(1, 1, 1, -1), Float64Array.of(0, 0, 0, 0)];
  const results = resultsOf(rows, [a, a, a, b]);
  expect(Array.from(fitnessOf(rows, results, false))).toEqual([0.5, 0]);
  expect(Array.from(fitnessOf(rows, results, true))).toEqual([-1, 0]);
});

test("bad luck that all candidates share does not make an easy opponent their worst", () => {
  const [easy, hard] = leagueOf(ladder([0, 0])).members;
  [easy.conceded, hard.conceded] = [2, 0];
  const rows = [Float64Array.of(-1, 0), Float64Array.of(-1.1, 0.1)];
  const results = resultsOf(rows, [easy, hard]);
  steady(results);
  const [first, second] = fitnessOf(rows, results, true);
  expect(second - first).toBeCloseTo(0.1);
});

test("a long history keeps its first and last rounds, and an even sample between", () => {
  const history = { records: [], stride: 1 };
  for (let round = 1; round <= 5000; round++) addRecord(history, { round });
  const rounds = history.records.map(({ round }) => round);
  expect(rounds).toEqual([...Array.from({ length: 157 }, (_, at) => 1 + 32 * at), 5000]);
});
