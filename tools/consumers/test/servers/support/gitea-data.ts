import { generateKeyPairSync } from "node:crypto";
import { vi } from "vitest";
import { PNG } from "./data.ts";

const base64 = (content) => Buffer.from(content).toString("base64");

function sshKey() {
  const { x } = generateKeyPairSync("ed25519").publicKey.export({ format: "jwk" });
  const blob = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), Buffer.from(x, "base64url")]);
  return `ssh-ed25519 ${base64(blob)}`;
}

const FILES = {
  "src/main.py": "print('hello')\n",
  "logo.png": PNG,
  ".editorconfig": "root = true\n[*]\nindent_size = 2\n",
  ".gitea/workflows/ci.yml": "on: push\njobs:\n  test:\n    runs-on: none\n    steps:\n      - run: 'true'\n",
  ".gitea/ISSUE_TEMPLATE/bug.md": "---\nname: Bug\nabout: Something is wrong\n---\nWhat happened?\n",
};

/**
 * Gives Gitea one of each thing that its API can make, through the SDK. Returns the inputs that find them: `common`
 * by parameter name, and `byPath` for an operation whose path holds that text, where later entries win.
 */
export async function fillGitea({ sdk, baseUrl, administrator }, client) {
  const { username, password } = administrator;
  const org = "works";
  const place = { owner: org, repo: "engine" };
  const inRepo = (name, input) => sdk[name](client, { ...place, ...input });
  const origin = new URL(baseUrl).origin;

  for (const name of ["charles", "mallory"])
    await sdk.adminCreateUser(client, {
      username: name,
      email: `${name}@example.com`,
      password,
      must_change_password: false,
    });
  await sdk.orgCreate(client, { username: org });
  const repository = await sdk.createOrgRepo(client, {
    org,
    name: place.repo,
    auto_init: true,
    license: "MIT",
  });
  const team = await sdk.orgCreateTeam(client, {
    org,
    name: "mill",
    permission: "write",
    units: ["repo.code"],
  });
  await sdk.orgAddTeamMember(client, { id: team.id, username });
  await sdk.orgAddTeamRepository(client, { id: team.id, org, repo: place.repo });
  await sdk.orgPublicizeMember(client, { org, username });
  await sdk.organizationBlockUser(client, { org, username: "mallory" });
  await sdk.userCurrentPutFollow(client, { username: "charles" });
  await inRepo("repoAddCollaborator", { collaborator: "charles", permission: "write" });
  await inRepo("userCurrentPutStar");
  await inRepo("userCurrentPutSubscription");

  const files = Object.entries(FILES).map(([path, content]) => ({
    operation: "create",
    path,
    content: base64(content),
  }));
  const { commit } = await inRepo("repoChangeFiles", { files });
  const { content: notes } = await inRepo("repoCreateFile", {
    filepath: "docs/note g.md",
    content: base64("G"),
    new_branch: "notes",
  });
  const pull = await inRepo("repoCreatePullRequest", { base: "main", head: "notes", title: "Add notes" });
  const comments = [{ path: notes.path, body: "Why G?", new_position: 1 }];
  const review = await inRepo("repoCreatePullReview", {
    index: pull.number,
    event: "COMMENT",
    body: "Fine",
    comments,
  });
  const tag = await inRepo("repoCreateTag", { tag_name: "v1", message: "The first" });
  const release = await inRepo("repoCreateRelease", { tag_name: "v1" });
  await inRepo("repoCreateWikiPage", { title: "Home", content_base64: base64("Welcome") });
  await inRepo("repoCreateStatus", { sha: commit.sha, state: "success", context: "build" });
  await inRepo("repoCreateBranchProtection", { rule_name: "stable" });
  const tagRule = await inRepo("repoCreateTagProtection", {
    name_pattern: "lts*",
    whitelist_usernames: [username],
  });
  // With no interval it never runs.
  const mirror = await inRepo("repoAddPushMirror", {
    remote_address: `${origin}/${org}/copy.git`,
    interval: "0",
  });

  const label = await inRepo("issueCreateLabel", { name: "bug", color: "#ee0701" });
  const orgLabel = await sdk.orgCreateLabel(client, { org, name: "chore", color: "#cccccc" });
  const milestone = await inRepo("issueCreateMilestone", { title: "First" });
  const { number: index } = await inRepo("issueCreateIssue", { title: "It jams", labels: [label.id] });
  await inRepo("issueAddTime", { index, time: 60 });
  // Another user's comment gives the administrator a notification.
  const asCharles = client.with({ credentials: { SudoHeader: "charles" } });
  const comment = await sdk.issueCreateComment(asCharles, { ...place, index, body: `Look, @${username}` });
  const attachment = new File([PNG], "jam.png");
  const issueFile = await inRepo("issueCreateIssueAttachment", { index, attachment });
  const commentFile = await inRepo("issueCreateIssueCommentAttachment", { id: comment.id, attachment });
  const releaseFile = await inRepo("repoCreateReleaseAttachment", { id: release.id, attachment });

  const hook = { type: "gitea", active: false, config: { url: `${origin}/hook`, content_type: "json" } };
  const adminHook = await sdk.adminCreateHook(client, hook);
  const orgHook = await sdk.orgCreateHook(client, { org, ...hook });
  const repoHook = await inRepo("repoCreateHook", hook);
  const userHook = await sdk.userCreateHook(client, hook);
  const variable = { variablename: "COLOR", value: "green" };
  await sdk.createOrgVariable(client, { org, ...variable });
  await sdk.createUserVariable(client, variable);
  await inRepo("createRepoVariable", variable);
  const userKey = await sdk.userCurrentPostKey(client, { title: "laptop", key: sshKey() });
  const repoKey = await inRepo("repoCreateKey", { title: "deploy", key: sshKey() });
  const app = await sdk.userCreateOAuth2Application(client, { name: "app", redirect_uris: [origin] });
  await sdk.userBlockUser(client, { username: "mallory" });

  // The document has no operation that uploads a package.
  await fetch(`${origin}/api/packages/${org}/generic/cards/1.0.0/cards.png`, {
    method: "PUT",
    headers: { authorization: `Basic ${base64(`${username}:${password}`)}` },
    body: PNG,
  });

  // Gitea makes these in the background.
  const [thread] = await arrived(() => sdk.notifyGetList(client));
  const [job] = await arrived(async () => (await inRepo("listWorkflowJobs")).jobs);

  const common = {
    ...place,
    org,
    username,
    index,
    "user-id": 1,
    user: username,
    target: "charles",
    collaborator: "charles",
    team: team.name,
    sha: commit.sha,
    ref: "main",
    branch: "main",
    base: "main",
    head: "notes",
    basehead: "main...notes",
    diffType: "diff",
    filepath: "src/main.py",
    archive: "main.zip",
    tag: "v1",
    pageName: "Home",
    variablename: "COLOR",
    q: "engine",
    workflow_id: "ci.yml",
    run: `${job.run_id}`,
    job_id: `${job.id}`,
    runner_id: "1",
    artifact_id: "1",
  };
  const byPath = {
    "/admin/hooks/": { id: adminHook.id },
    "/gitignore/": { name: "Node" },
    "/label/templates/": { name: "Default" },
    "/licenses/": { name: "MIT" },
    "/notifications/threads/": { id: `${thread.id}` },
    "/blocks/": { username: "mallory" },
    "/user/following/": { username: "charles" },
    "{org}/hooks/": { id: orgHook.id },
    "{org}/labels/": { id: orgLabel.id },
    "/packages/": { type: "generic", name: "cards", version: "1.0.0" },
    "/branch_protections/": { name: "stable" },
    "/file-contents": { body: JSON.stringify({ files: ["README.md"] }) },
    "/git/blobs/": { sha: notes.sha },
    "/git/refs/": { ref: "heads/main" },
    "/git/tags/": { sha: tag.id },
    "{repo}/hooks/": { id: repoHook.id },
    "/hooks/git/": { id: "update" },
    "/issues/comments/": { id: comment.id, attachment_id: commentFile.id },
    "/issues/{index}/assets/": { attachment_id: issueFile.id },
    "{repo}/keys/": { id: repoKey.id },
    "{repo}/labels/": { id: label.id },
    "/milestones/": { id: `${milestone.id}` },
    "/pulls/": { index: pull.number, id: review.id },
    "/push_mirrors/": { name: mirror.remote_name },
    "/releases/": { id: release.id, attachment_id: releaseFile.id },
    "/tag_protections/": { id: tagRule.id },
    "/repositories/": { id: repository.id },
    "/teams/{id}": { id: team.id },
    "/applications/oauth2/": { id: app.id },
    "/user/gpg_keys/": { id: 1 },
    "/user/hooks/": { id: userHook.id },
    "/user/keys/": { id: userKey.id },
  };
  return { common, byPath };
}

const arrived = (read) =>
  vi.waitUntil(
    async () => {
      const list = await read();
      return list.length > 0 && list;
    },
    { timeout: 60_000, interval: 250 },
  );
