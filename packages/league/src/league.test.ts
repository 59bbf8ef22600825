import { createRandom } from "@hybrid/core";
import { expect, test } from "vitest";
import { showsCycle } from "./cycles";
import { addRecord } from "./history";
import { dropRedundant } from "./league";
import { doubtfulPairings, noteCeilings, surestMember, trustedMember } from "./maximin";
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

test("a few rounds tell a cycle from a ladder, from a ladder with some styles, and from luck", () => {
  const cycle = hands([rock, paper, scissors]);
  const mixed = (gap) =>
    ladder([0, gap, 2 * gap]).map((row, own) => row.map((lead, at) => lead + cycle[own][at]));
  const roundsToShow = (table, variance = 0.01) => {
    const leagues = [leagueOf(table, { variance })];
    return Array.from({ length: 100 }, () => showsCycle(leagues)).indexOf(true) + 1;
  };
  expect([cycle, mixed(0.3)].map((table) => roundsToShow(table))).toEqual([2, 3]);
  expect([ladder([0, 1, 2]), mixed(1), ladder([0, 0])].map((table) => roundsToShow(table))).toEqual(
    [0, 0, 0],
  );
  expect(roundsToShow(cycle, 200)).toBe(0);
});

/** A league that cycles, whose last member is an average. */
function cycling(table) {
  const league = { ...leagueOf(table, { variance: 0.01 }), cycles: true };
  league.members.at(-1).kind = "average";
  return league;
}

test("in a cycle, the average gives way only to a member that is far safer, or far more skilled", () => {
  const beside = (average) => trusted(cycling(hands([rock, paper, scissors, even, average])));
  expect([beside([0.4, 0.3, 0.3]), beside([0.6, 0.2, 0.2])]).toEqual([4, 3]);
  const drawing = (win) => [
    [0, -win, -0.5],
    [win, 0, 0],
    [0.5, 0, 0],
  ];
  expect([trusted(cycling(drawing(0.7))), trusted(cycling(drawing(3)))]).toEqual([2, 1]);
});

test("in a cycle, a late guess that no one has answered does not displace the average", () => {
  const league = cycling(hands([rock, paper, [0.6, 0.2, 0.2]]));
  expect(trusted(league)).toBe(1);
  league.members[1].generation = 1.9;
  expect(trusted(league)).toBe(2);
});

test("a member does not become safe when its counter leaves the league", () => {
  const league = cycling(hands([rock, scissors, paper, [0.5, 0.25, 0.25]]));
  noteCeilings(league);
  league.members.splice(1, 1);
  for (const { results } of league.members) results.splice(1, 1);
  expect(trusted(league)).toBe(2);
});

test("a young run meets the nth hardest opponent 1/n as often as the hardest, and an older one meets all alike", () => {
  const league = leagueOf(ladder([0, 1, 2]));
  for (const [at, conceded] of [5, -1, 0].entries()) league.members[at].conceded = conceded;
  const counts = (turn) => {
    const drawn = drawOpponents(league, 33, favoursHardest(turn), createRandom(1));
    return league.members.map((member) => drawn.filter((each) => each === member).length);
  };
  expect(counts(0)).toEqual([6, 18, 9]);
  expect(counts(200)).toEqual([11, 11, 11]);
});

test("a long history keeps its first and last rounds, and an even sample between", () => {
  const history = { records: [], stride: 1 };
  for (let round = 1; round <= 5000; round++) addRecord(history, { round });
  const rounds = history.records.map(({ round }) => round);
  expect(rounds).toEqual([...Array.from({ length: 157 }, (_, at) => 1 + 32 * at), 5000]);
});
