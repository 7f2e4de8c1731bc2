import { createSandbox } from "@codesec/sandbox";
import { createClient } from "@codesec/sdk";

/** A project whose dependencies are written `name version [ecosystem]`, each in a lockfile of its own. */
export const project = (name, packages, more = {}) => ({
  name,
  ...more,
  dependencies: packages.map((text, at) => {
    const [name, version, ecosystem] = text.split(" ");
    return { name, version, ecosystem, lockfilePath: `${at}.lock` };
  }),
});

/** `rewrite` may change the JSON of each reply. */
export function serving(projects, readings = {}, rewrite = undefined) {
  const sandbox = createSandbox({ projects: 0, readings });
  for (const each of projects) sandbox.addProject(each);
  const rewriting = async (...args) => Response.json(rewrite(await (await sandbox.fetch(...args)).json()));
  return {
    sandbox,
    client: createClient({ ...sandbox.clientOptions, ...(rewrite && { fetch: rewriting }) }),
  };
}

export const hitNames = ({ packages }) =>
  packages.flatMap(({ repositories }) => repositories.map(({ name }) => name));

export const absent = (length) => Array.from({ length }, (_, at) => `@made-up/kite${at}@1.0.0`);
