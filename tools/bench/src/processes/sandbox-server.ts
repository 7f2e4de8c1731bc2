import { createSandbox } from "@codesec/sandbox";
import { answer } from "../child.ts";

answer(async (repositories: number) => {
  const sandbox = createSandbox({ projects: 0, recordRequests: false });
  for (let index = 0; index < repositories; index++) {
    sandbox.addProject({
      name: `acme/service-${index}`,
      dependencies: [{ name: "lodash", version: "4.17.20" }],
    });
  }
  sandbox.inject("*", { delayMs: 20 });
  return (await sandbox.listen()).url;
});
