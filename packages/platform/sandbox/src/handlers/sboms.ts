import { createHash } from "node:crypto";
import { found, Refusal, type RoutedRequest } from "@codesec/mock";
import { isMainRef } from "../data/locations.ts";
import type { Dependency, Store } from "../data/store.ts";
import type { Handler } from "./handler.ts";

export const DOWNLOAD_ROUTE = "GET /downloads/sboms/{taskToken}";

/** Another name for the same server, so that a link has an origin of its own, as a storage service's has. */
const OTHER_HOSTS: Record<string, string> = {
  "sandbox.invalid": "downloads.sandbox.invalid",
  "127.0.0.1": "localhost",
  "[::1]": "localhost",
  localhost: "127.0.0.1",
};
const PURL_TYPES: Record<string, string> = { gomod: "golang", swiftpm: "swift" };

export const createSbomExport: Handler<"createSbomExport"> = (store, { body }) => {
  const { repositoryId, ref, formatVersion } = body;
  const taskToken = store.addSbomExport({
    project: found(store.project(repositoryId), "repository", repositoryId),
    specVersion: `1.${formatVersion?.cyclonedxVersion?.at(-1) ?? 4}`,
    failure: isMainRef(ref) ? undefined : `There is no full scan of ${ref}`,
    isFinished: false,
  });
  return { taskToken };
};

export const getSbomExport: Handler<"getSbomExport"> = (store, { path: { taskToken }, url }) => {
  const task = found(store.sbomExports.get(taskToken), "export", taskToken);
  if (!task.isFinished) {
    task.isFinished = true;
    return { status: "SBOM_EXPORT_STATUS_IN_PROGRESS" };
  }
  if (task.failure) return { status: "SBOM_EXPORT_STATUS_FAILED", errorMessage: task.failure };
  const link = new URL(`/downloads/sboms/${taskToken}?signature=${signatureOf(taskToken)}`, url);
  link.hostname = OTHER_HOSTS[url.hostname] ?? url.hostname;
  return { status: "SBOM_EXPORT_STATUS_COMPLETED", downloadUrl: link.href };
};

/** Serves a signed link, with a CycloneDX document of the project's dependencies. */
export function downloadSbom(
  store: Store,
  { params: { taskToken = "" }, query, headers }: RoutedRequest,
): object {
  if (headers.authorization !== undefined) throw new Refusal(400, "A signed link must not be sent a token");
  const task = store.sbomExports.get(taskToken);
  if (!task || query.signature !== signatureOf(taskToken))
    throw new Refusal(403, "The link's signature is wrong");
  const dependencies = task.project.lockfiles.flatMap((lockfile) => lockfile.dependencies);
  const components = new Map(dependencies.map((each) => [purlOf(each), each]));
  return {
    bomFormat: "CycloneDX",
    specVersion: task.specVersion,
    version: 1,
    metadata: { component: { type: "application", name: task.project.name } },
    components: Array.from(components, ([purl, { name, version, license }]) => ({
      type: "library",
      name,
      version,
      purl,
      licenses: [{ license: { name: license } }],
    })),
  };
}

function signatureOf(taskToken: string): string {
  return createHash("sha256").update(taskToken).digest("hex").slice(0, 32);
}

function purlOf({ ecosystem, name, version }: Dependency): string {
  const path = name.split(/[/:]/).map(encodeURIComponent).join("/");
  return `pkg:${PURL_TYPES[ecosystem] ?? ecosystem}/${path}@${encodeURIComponent(version)}`;
}
