// For the work of a command that is added to `createCommand`. Import it from a `loader`, to keep start-up quick.
export { clientOptionsOf } from "../calls/client-options.ts";
export { csvText } from "./csv.ts";
export { fileLabel, readText } from "./read-file.ts";
export { chosenColumns, printRecords } from "./records.ts";
