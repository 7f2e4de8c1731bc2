import { expect, test } from "vitest";
import { collect } from "./data.ts";
import { fillGitea } from "./gitea-data.ts";
import { gitea } from "./setting.ts";

const ABSENT = "NotFoundError";

/** Each read that fails, with its error and the server's words or ours. */
const FAILURES = {
  // No runner is attached, so no job has started, and none has left a log or an artifact.
  getAdminRunner: [ABSENT, "Runner not found"],
  getOrgRunner: [ABSENT, "Runner not found"],
  getRepoRunner: [ABSENT, "Runner not found"],
  getUserRunner: [ABSENT, "Runner not found"],
  getArtifact: [ABSENT, "artifact not found"],
  downloadArtifact: [ABSENT, "artifact not found"],
  downloadActionsRunJobLogs: [ABSENT, "job not started"],
  // Neither the server nor the user has a key to sign with.
  getSigningKey: [ABSENT, "no signing key"],
  getSigningKeySSH: [ABSENT, "no signing key"],
  repoSigningKey: [ABSENT, "no signing key"],
  repoSigningKeySSH: [ABSENT, "no signing key"],
  userCurrentGetGPGKey: [ABSENT, "not found"],
  // The pull request is open, and a 404 is how Gitea says so.
  repoPullRequestIsMerged: [ABSENT, "not found"],
  repoGetCommitPullRequest: [ABSENT, "pull request does not exist"],
  // Only git itself can add a note.
  repoGetNote: [ABSENT, "commit doesn't exist"],
  // The document is wrong: it promises a list, and the server sends an object.
  topicSearch: ["ResponseError", "has no list"],
  getUserSettings: ["ResponseError", "is not a JSON array"],
};

function readsIn({ paths }) {
  return Object.entries(paths).flatMap(([path, { get }]) => (get ? [{ path, ...get }] : []));
}

function inputFor({ path, parameters = [] }, { common, byPath }) {
  const own = Object.entries(byPath).flatMap(([part, values]) => (path.includes(part) ? [values] : []));
  const values = Object.assign({}, common, ...own);
  return Object.fromEntries(
    parameters.filter(({ required }) => required).map(({ name }) => [name, values[name]]),
  );
}

/** Calls each GET in Gitea's document. A paginated list is read to its end. */
export function everyReadIsAccountedFor() {
  test("every read succeeds, or fails for a known reason", async () => {
    const { sdk, baseUrl, administrator, document } = gitea;
    // Listing tokens needs a password.
    const token = `${administrator.username}:${administrator.password}`;
    const client = sdk.createClient({ baseUrl, token, timeoutMs: 300_000 });
    const data = await fillGitea(gitea, client);

    const reads = readsIn(JSON.parse(document));
    const failures = {};
    for (const read of reads) {
      const name = read.operationId.replace(/^./, (first) => first.toLowerCase());
      const input = inputFor(read, data);
      const call = sdk[name].items ? collect(sdk[name].items(client, input)) : sdk[name](client, input);
      await call.catch((error) => {
        failures[name] = [error.name, error.message];
      });
    }

    expect(reads).toHaveLength(243);
    const expected = Object.entries(FAILURES).map(([name, [kind, words]]) => [
      name,
      [kind, expect.stringContaining(words)],
    ]);
    expect(failures).toEqual(Object.fromEntries(expected));
  });
}
