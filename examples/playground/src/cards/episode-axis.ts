/** The axis is nearly linear below this many episodes, and logarithmic above. */
const LINEAR_UP_TO: number = 100;
const SHORTEST: number = 1000;

export interface Axis {
  /** How far along the axis a count lies, from 0 to 1. */
  share(episodes: number): number;
  ticks: number[];
}

/**
 * The axis of a learning curve. It follows what has been spent, and not the budget. Most of the gain
 * comes early, so on a linear axis a long run would be a vertical line and then a flat one.
 */
export function episodeAxis(spent: number): Axis {
  const end = Math.max(spent, SHORTEST);
  const stretch = (episodes: number): number => Math.log1p(episodes / LINEAR_UP_TO);
  const ticks = [0];
  for (let tick = LINEAR_UP_TO; tick <= end; tick *= 10) ticks.push(tick);
  // On a long axis there is no room for a label so near to 0.
  if (ticks.length > 5) ticks.splice(1, 1);
  return { share: (episodes) => stretch(episodes) / stretch(end), ticks };
}
