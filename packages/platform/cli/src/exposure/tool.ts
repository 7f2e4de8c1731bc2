import type { Tool } from "@codesec/command/agent";
import type { Client } from "@codesec/sdk";
import { exposureAnswer } from "./answer.ts";

export const exposureTool: Tool<{ packages: string[] }> = {
  name: "find_exposure",
  description:
    "Find the repositories, archived too, that have any of these packages. Act on verdict: exposed, clean or unsure. exposed: false is no all-clear. Report what summary says.",
  arguments: {
    packages: {
      type: "array",
      minItems: 1,
      items: { type: "string" },
      description: 'Such as "lodash@4.17.20", "lodash@<4.17.21" or "pkg:pypi/django@4.2".',
    },
  },
  clientParameters: ["deploymentId"],
  async call({ packages }, { client, sandbox, signal, progress }) {
    const { findExposure } = await import("@codesec/jobs");
    const { sourceOf } = await import("../deployment.ts");
    const exposure = await findExposure(client as Client, packages, { signal, progress });
    return exposureAnswer(exposure, sourceOf(client as Client, sandbox));
  },
};
