export type { AnyGame, Game, LikeGame, Side } from "@hybrid/core";
export { defineGame } from "@hybrid/core/kit";
export { against, type MatchTask, type Opponents } from "./against";
