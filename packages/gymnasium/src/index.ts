export { type FieldsNamed, type GymnasiumOptions, gymnasium } from "./gymnasium";
export type { Names } from "./spaces";
