/** The rule language in brief. The examples make one valid text for the guard, which a test checks. */
export const SYNTAX_HELP: readonly (readonly [example: string, meaning: string])[] = [
  ["fire :- sees, distance < 10.", "Fire if both hold. Compare with <, <=, >, >=, = or !=."],
  ["mode = flee :- hp < 20 ; not sees.", "A semicolon means or. Brackets group."],
  [
    "mode = chase :- near.\nmode = hold.",
    "The first rule that holds wins, so the default goes last. With none, an action is false, or its first value.",
  ],
  ["near :- distance in 2..8.", "A condition with a name of your own."],
  [
    "risk = (100 - hp) / distance.\nfire :- risk > 5.",
    "A number with a name. There are also ^, abs, min, max, sqrt, clamp and more.",
  ],
  ["fire :- prev(mode) = chase.", "prev gives the value at the last step."],
  [
    "fire :- streak(sees) > 3, since(fire) > 6.",
    "For how many steps in a row it has held, and how many ago it last did.",
  ],
  [
    "fire = false ::- ammo = 0.",
    "A safety rule. It overrides the others, and training never changes it.",
  ],
  [
    "const reach = 25.\nfire :- distance < reach.",
    "Training may change any number, unless it is a const.",
  ],
  ["% A comment", "Training keeps your comments."],
];
