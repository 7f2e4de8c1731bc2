export type { Api, CommandOptions, Sandbox } from "./api.ts";
export { type Context, EXIT, type Io } from "./context.ts";
export { createCommand, type Program } from "./create-command.ts";
export { chosenFormat, filled, text, texts, toggle, wholeNumber } from "./flags.ts";
export { type ConnectionFlags, connectionFlags, type ShowFlags, showFlags } from "./own-flags.ts";
export { cellText, count, printable, type Row } from "./shell/text.ts";
