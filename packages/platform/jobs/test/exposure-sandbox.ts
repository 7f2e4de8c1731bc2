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

export const fillers = (prefix, length) => Array.from({ length }, (_, at) => `${prefix}Part${at}x 1.0.0`);

/** Readings under which the job tries the server's filter on a small estate, and trusts it. */
export const filtering = { pageSize: "capped", packageNameCase: "ignored" };

/** `intercept` gets each request and a function that sends it, and gives the response. */
export function serving(projects, readings = {}, intercept = undefined) {
  const sandbox = createSandbox({ projects: 0, readings });
  for (const each of projects) sandbox.addProject(each);
  const fetch = (url, init) => intercept({ url: String(url), init }, () => sandbox.fetch(url, init));
  return {
    sandbox,
    client: createClient({ ...sandbox.clientOptions, ...(intercept && { fetch, maxRetries: 0 }) }),
  };
}

export const hitNames = ({ packages }) =>
  packages.flatMap(({ repositories }) => repositories.map(({ name }) => name));

export const absent = (length) => Array.from({ length }, (_, at) => `@made-up/kite${at}@1.0.0`);

export const rowRequests = (sandbox) => sandbox.requests.filter(({ path }) => path.endsWith("/dependencies"));
