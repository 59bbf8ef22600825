/** A first guess at how to fight: it fires too soon, and from too close. */
export const guardRules: string = `% Run when hurt, and keep running until healed.
mode = flee :- hp < 30.
mode = flee :- prev(mode) = flee, hp < 60.
mode = chase :- distance > 8.
mode = hold.

% Take aim, and let the gun cool between shots.
fire :- streak(sees) > 1, since(fire) > 4, mode != flee.

% Whatever is learned, never charge with an empty gun.
mode != chase ::- ammo = 0.
`;
