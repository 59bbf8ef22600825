/** A first guess at each side of `foxAndHare`: the hare's rules, and then the fox's. */
export const foxAndHareRules: readonly [hare: string, fox: string] = [
  `% Run from a fox that is near, and otherwise to the food.
danger :- hypot(foxX, foxY) < 4.
runX = -0.3 * foxX :- danger.
runY = -0.3 * foxY :- danger.
runX = 0.2 * foodX.
runY = 0.2 * foodY.
`,
  `% Turn towards the hare, and slow down when it is behind.
turn = 0.1 * hareLeft.
pace = 0.8 :- hareAhead > 0.
pace = 0.5.
`,
];
