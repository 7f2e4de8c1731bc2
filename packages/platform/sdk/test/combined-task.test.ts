import { createClient } from "@codesec/sdk";
import { createCombinedTask } from "@codesec/sdk/experimental";
import { expect, test } from "vitest";
import { TOKEN } from "./support/clients.ts";
import { ok, serve } from "./support/server.ts";

// The response's fields have not been seen on a live server, and the work has started whatever they are.
test.each([{}, { failures: null }, { message: "Started", taskIds: [1] }])(
  "a combined task's response with no failures passes as it came: %j",
  async (body) => {
    const { url } = await serve(ok(body));
    const client = createClient({ baseUrl: url, token: TOKEN, deploymentId: 1 });
    expect(await createCombinedTask(client, { task: { issueIds: [1] } })).toEqual(body);
  },
);
