import { buildContract, loadModel } from "@codesec/model/load";
import { run as runProgram } from "../src/command/run.ts";
import { compareContracts, sideOf } from "../src/contracts.ts";
import { findingOf } from "../src/findings/finding.ts";
import { file, folder, reportsOf } from "./support.ts";

export * from "./support.ts";

const loadApi = () => Promise.reject(new Error("give --api"));
export const run = (args) => runProgram(args, { name: "drift", version: "1.2.3", loadApi });
export const { report, diff } = reportsOf(run);

export async function generatedWith(document, actions) {
  const overlays = [file({ overlay: "1.0.0", actions }, "overlay.json")];
  return folder({ "model.json": (await loadModel([file(document)], { overlays })).model });
}

/** The differences between two documents, with no file in between. */
export function differences(base, revision) {
  const view = (document) => sideOf(buildContract(JSON.parse(JSON.stringify(document))), "inline");
  return compareContracts(view(base), view(revision));
}

export const compare = (base, revision) => differences(base, revision).map(findingOf);
