import { consoleRequest } from "../../../../packages/toolkit/site/src/browser/console-request.ts";
import { requestSamples } from "../../../../packages/toolkit/site/src/browser/request-samples.ts";
import { api } from "./manual.ts";
import { shownOperations } from "./reference.ts";

const shown = Object.entries(shownOperations(api));
export const reference = shown.map(([file, operation]) => ({
  file,
  line: 1,
  code: operation["x-codeSamples"][0].source,
}));
// As the console holds each operation before any edit.
export const inConsole = shown.map(([file, operation]) => {
  const [sdk, command] = requestSamples(consoleRequest(operation));
  return { file, line: 1, code: sdk.source, command: command.source };
});
