export { LANGUAGES, type SourceLanguage, type SourceOptions, toSource } from "./to-source";
