import { expect } from "vitest";
import { agentOf, shellOf } from "./callers.ts";
import { collect } from "./data.ts";
import { gitea } from "./setting.ts";

/** Three ways to call Gitea's operations by name. Each gives the result, a whole list, or throws. */
export const CALLERS = {
  code({ baseUrl, token }) {
    const { sdk } = gitea;
    const client = sdk.createClient({ baseUrl, token });
    const call = (name, input) => sdk[name](client, input);
    return { read: call, write: call, list: (name, input) => collect(sdk[name].items(client, input)) };
  },
  shell(login) {
    const { run } = shellOf(gitea, variablesFor(login));
    async function call(name, input = {}) {
      const flags = Object.entries(input).map(([key, value]) => `--${key}=${value}`);
      const consent = /Delete/.test(name) ? ["--yes"] : [];
      const { stdout } = await run([name, ...flags, ...consent], { reject: true });
      return stdout && JSON.parse(stdout);
    }
    return { read: call, write: call, list: call };
  },
  agent: (login) => agentOf(gitea, variablesFor(login)),
};

const variablesFor = ({ baseUrl, token }) => ({ GITEA_BASE_URL: baseUrl, GITEA_TOKEN: token });

/** Creates, reads, lists, changes and deletes an issue in a new repository. It doesn't know what is serving it. */
export async function lifeCycle({ read, write, list }, repo) {
  const repository = await write("createCurrentUserRepo", { name: repo });
  const place = { owner: repository.owner.login, repo };

  const created = await write("issueCreateIssue", { ...place, title: "It jams", body: "At the third card" });
  const issue = { ...place, index: created.number };
  expect(await read("issueGetIssue", issue)).toMatchObject({ id: created.id, title: "It jams" });
  expect(await list("issueListIssues", place)).toContainEqual(
    expect.objectContaining({ id: created.id, title: "It jams" }),
  );

  await write("issueEditIssue", { ...issue, title: "It sticks" });
  expect(await read("issueGetIssue", issue)).toMatchObject({ title: "It sticks", body: "At the third card" });

  await write("issueDelete", issue);
  await expect(read("issueGetIssue", issue)).rejects.toThrow(/404/);
  await write("repoDelete", place);
  await expect(read("repoGet", place)).rejects.toThrow(/404/);
}
