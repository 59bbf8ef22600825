export type { AnyGame, Game, LikeGame, Side } from "@hybrid/core";
export { defineGame } from "@hybrid/core/kit";
export { against, type MatchTask, type Opponents } from "./against";
export type { RoundRecord } from "./history";
export type { SelfPlayReport, SelfPlayResult, Standings } from "./result";
export { type SelfPlayOptions, selfPlay } from "./self-play";
