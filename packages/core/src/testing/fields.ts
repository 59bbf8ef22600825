import { boolean, choice, integer, real, vector } from "../index";

/** Names that would break or run as code if they were pasted into source. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: the name is meant to look like code
const awkward = ["wind speed", `it's "so"`, "`${1}`\\", "__proto__", "</script>\u2028", "7"];

/** Every kind of field, under those names. */
export const everyField = Object.fromEntries(
  [
    real(-15, 5),
    boolean(),
    choice(...awkward),
    integer(-3, 9),
    vector(3, 16_000, 18_000),
    integer(10, 73, { encoding: "binary" }),
  ].map((field, index) => [awkward[index], field]),
);
