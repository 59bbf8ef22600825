// What the other examples import. Nothing here needs Node, so it also runs in a browser.
export {
  flamePath,
  GROUND_PATH,
  hullPath,
  type Moment,
  PAD_PATH,
  SCENE,
  trailPath,
} from "./geometry";
export { type Craft, flight, lander, PAD_RADIUS, SAFE_SPEED, TIME_STEP } from "./lander";
export { landerRules } from "./lander-rules";
