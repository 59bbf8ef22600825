export { checkRules, type RuleWarning } from "./check/check-rules";
export { type CompileOptions, compileRules } from "./compile/compile-rules";
export { flattenRules } from "./compile/flatten-rules";
export { readBack } from "./compile/read-back";
export {
  type ExtractOnExamplesOptions,
  type ExtractOptions,
  extractRules,
} from "./extract/extract-rules";
export type { Extraction } from "./extract/extraction";
export { type Agreement, agreementOf } from "./induce/agreement";
export { split as splitExamples } from "./induce/examples";
export type { ReviseOnExamplesOptions } from "./induce/revise-on-examples";
export { explain } from "./interpret/explain";
export type { ConditionReport, Explanation, Reason, RuleReport } from "./interpret/explanation";
export { interpretRules, type RuleAgent } from "./interpret/interpret-rules";
export { RULE_LIMITS } from "./limits";
export type { Rules } from "./meaning/read-rules";
export type { ChangeKind } from "./revise/change-kind";
export { type Change, printChanges } from "./revise/changes";
export { reviseRules } from "./revise/revise-rules";
export type { Revision } from "./revise/revision";
export type { ReviseOptions, SimulatedRevision } from "./revise/search/revise-on-simulator";
export type { RevisionReport } from "./revise/search/trials";
export { parseRules, type ReadOptions } from "./syntax/parse-rules";
export { printRules } from "./syntax/print-rules";
export { RuleError } from "./syntax/rule-error";
export { ruleLines } from "./syntax/rule-lines";
export type {
  Compound,
  NameTerm,
  NumberTerm,
  Operator,
  Reference,
  Rule,
  RuleSet,
  Term,
} from "./syntax/tree";
