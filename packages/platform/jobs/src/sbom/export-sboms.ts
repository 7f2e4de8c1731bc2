import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ApiError, type Client } from "@codesec/sdk";
import { createSbomExport, getSbomExport } from "@codesec/sdk/experimental";
import { withLock } from "../lock.ts";
import type { JobOptions } from "../progress.ts";
import { checkReplaceable } from "../replaceable.ts";
import { sideBySide } from "../side-by-side.ts";
import { type Selection, selectProjects } from "../tag/select.ts";
import { downloadSbom } from "./download.ts";

const DEFAULT_CONCURRENCY = 4;
/** Files are written here and then moved, so the next run can clear what a kill left and touch nothing of the user's. */
const STAGING = ".codesec-partial";

export interface SbomRequest extends Selection {
  /** The folder, which is made if it is absent. Each project's SBOM goes in `<id>.json`. */
  out: string;
  /**
   * The branch. Left out, the server chooses.
   * @example "refs/heads/main"
   */
  ref?: string | undefined;
  /** @default "1.4" */
  cyclonedxVersion?: "1.4" | "1.5" | "1.6" | "1.7" | undefined;
  /**
   * Leaves alone each project that has a file already, to finish a run that was stopped.
   * @default false
   */
  skipExisting?: boolean | undefined;
}

export interface SbomOptions extends JobOptions {
  /**
   * How many exports may be under way at once.
   * @default 4
   */
  concurrency?: number | undefined;
}

export interface SbomFile {
  id: string;
  name: string;
  path: string;
  status: "written" | "kept" | "failed";
  /** Why it `failed`. */
  problem?: string;
}

/** Some exports failed. The others were still written, and `files` says which. */
export class SbomError extends Error {
  override name = "SbomError";
  readonly files: SbomFile[];

  constructor(files: SbomFile[]) {
    const failed = files.filter(({ status }) => status === "failed");
    const lines = failed.map(({ id, name, problem }) => `  ${name} (id ${id}): ${problem}`);
    super([`${failed.length} of ${files.length} SBOM exports failed:`, ...lines].join("\n"));
    this.files = files;
  }
}

/** Exports each selected project's SBOM into a folder. A file there is always whole. It rejects if any export fails. */
export async function exportSboms(
  client: Client,
  request: SbomRequest,
  options: SbomOptions = {},
): Promise<SbomFile[]> {
  const { projects } = await selectProjects(client, request, options);
  if (projects.length === 0) throw new Error("No project is selected, so there is no SBOM to export.");
  const { out, skipExisting } = request;
  await mkdir(out, { recursive: true });

  return withLock(out, async () => {
    const present = new Set(await readdir(out));
    const files = projects.map(({ id, name = "" }): SbomFile => {
      // The server's id becomes a file's name.
      if (!/^\d+$/.test(String(id))) throw new Error(`${JSON.stringify(id)} is no project's id.`);
      const status = skipExisting && present.has(`${id}.json`) ? "kept" : "written";
      return { id: String(id), name, path: join(out, `${id}.json`), status };
    });
    const wanted = files.filter(({ status }) => status === "written");
    for (const { path } of wanted) checkReplaceable(path);

    const staging = join(out, STAGING);
    await mkdir(staging, { recursive: true });
    let done = 0;
    const show = (): void =>
      options.progress?.({ doing: "Exporting SBOMs", done: done++, total: wanted.length });
    show();
    await sideBySide(wanted, options.concurrency ?? DEFAULT_CONCURRENCY, async (file) => {
      const bytes = await fetchSbom(client, { ...request, ...options, id: file.id }).catch((error: Error) => {
        // A token that is refused would be refused for every project.
        if (options.signal?.aborted || (error instanceof ApiError && error.status === 401)) throw error;
        Object.assign(file, { status: "failed", problem: error.message });
      });
      if (bytes) {
        await writeFile(join(staging, file.id), bytes, { flush: true });
        await rename(join(staging, file.id), file.path);
      }
      show();
    }).finally(() => rm(staging, { recursive: true, force: true }));
    if (files.some(({ status }) => status === "failed")) throw new SbomError(files);
    return files;
  });
}

async function fetchSbom(
  client: Client,
  job: SbomRequest & SbomOptions & { id: string },
): Promise<Uint8Array> {
  const { id, ref, cyclonedxVersion, signal } = job;
  const minor = cyclonedxVersion?.slice(2) as "4" | "5" | "6" | "7" | undefined;
  const formatVersion = minor && { cyclonedxVersion: `SBOM_CYCLONE_DX_VERSION_V1_${minor}` as const };
  const input = {
    repositoryId: id,
    ref,
    sbomOutputFormat: "SBOM_OUTPUT_FORMAT_JSON",
    formatVersion,
  } as const;
  const { taskToken } = await createSbomExport(client, input, { signal });
  const { downloadUrl } = await getSbomExport.wait(client, { taskToken }, { signal });
  if (!downloadUrl) throw new Error("The export is complete, but has no link to download.");
  return downloadSbom(client, downloadUrl, { signal });
}
