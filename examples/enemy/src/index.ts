// What the playground imports. Nothing here needs Node, so it also runs in a browser.
export { duel, fight, type Tick } from "./duel";
export { guardRules } from "./guard-rules";
