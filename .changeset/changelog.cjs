// A changelog is for users, so it holds each changeset's words, without commit hashes.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine: async (_changesets, updated) =>
    updated.map(({ name, newVersion }) => `- Uses \`${name}\` ${newVersion}.`).join("\n"),
};
