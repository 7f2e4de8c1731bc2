// How an operation is spelt in a shell, for help, READMEs and sites.
export { shellWord } from "../shell/text.ts";
export { exampleCommand } from "./example.ts";
export { type Flag, flagsOf } from "./flags.ts";
export { type FlagHelp, flagHelp, needsConsent, summaryOf } from "./help.ts";
