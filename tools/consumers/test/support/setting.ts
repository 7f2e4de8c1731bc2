import { afterAll } from "vitest";
import { createProject } from "../../src/project.ts";
import { serveSandbox } from "../../src/sandbox.ts";
import { startTripwire } from "../../src/tripwire.ts";

// What a test file needs around it. Each file gets its own, and it ends with the file.
export const tripwire = await startTripwire();
export const served = await serveSandbox();

const folders = [];
afterAll(async () => {
  tripwire.close();
  await served.close();
  for (const folder of folders) folder.remove();
});

export function removedLater(folder) {
  folders.push(folder);
  return folder;
}

export const newProject = () => removedLater(createProject(tripwire.url));
