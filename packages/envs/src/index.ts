export { type Cell, GRID_SIZE } from "./chase";
export { type FoxAndHare, type FoxAndHareOutcome, foxAndHare } from "./fox-and-hare";
export { foxAndHareRules } from "./fox-and-hare-rules";
export { type GunOptions, type GunTargeting, gunTargeting } from "./gun-targeting";
export {
  BALANCED_STEPS,
  type PoleBalancing,
  type PoleBalancingOptions,
  poleBalancing,
} from "./pole-balancing";
export { type PreyCapture, type PreyCaptureOptions, preyCapture } from "./prey-capture";
export { preyCaptureIncrements } from "./prey-capture-increments";
export { preyCaptureRules } from "./prey-capture-rules";
export {
  type RockPaperScissors,
  rockPaperScissors,
  rockPaperScissorsRules,
} from "./rock-paper-scissors";
export {
  type Soccer,
  type SoccerActions,
  type SoccerOutcome,
  type SoccerSensors,
  soccer,
  soccerRules,
} from "./soccer";
export { PITCH } from "./soccer-match";
export { type ChaseTrace, traceChase } from "./trace-chase";
