import type { Context } from "@codesec/command";
import { fileLabel, readText } from "@codesec/command/shell";
import type { TagRequest } from "@codesec/jobs";
import type { Source } from "../deployment.ts";
import type { TagFlags } from "./command.ts";
import { type IdList, idsOfFlag, parseFixed, parseIdList } from "./id-list.ts";

const SELECTING = ["name", "exact-name", "id", "file", "tag", "fixed"] as const;
const NOT_WITH_UNDO = [...SELECTING, "all", "add", "remove", "managed-scans", "journal"] as const;

/** Refuses flags that are not a whole request, before anything is read or sent. */
export function checkFlags(flags: TagFlags): void {
  if (flags.undo !== undefined) {
    const extra = NOT_WITH_UNDO.find((flag) => flags[flag]);
    if (extra) throw new Error(`--undo reverses a whole journal, and takes no --${extra}.`);
  } else {
    if (SELECTING.some((flag) => flags[flag]) === (flags.all === true)) {
      throw new Error(
        "Select projects with --name, --exact-name, --id, --tag, --file or --fixed, or else with --all.",
      );
    }
    if (!flags.add && !flags.remove && !flags["managed-scans"]) {
      throw new Error("Give --add <tag>, --remove <tag> or --managed-scans.");
    }
  }
  if (flags.journal === "-" || flags.undo === "-")
    throw new Error("A journal must be a file, since it is added to.");

  idsOfFlag(flags.id);
  for (const flag of ["add", "remove"] as const) {
    const list = flags[flag]?.find((tag) => tag.includes(","));
    if (list === undefined || flags["allow-commas"]) continue;
    throw new Error(
      `--${flag} ${list} would be one tag. Repeat the flag (--${flag} a --${flag} b), or give --allow-commas.`,
    );
  }
}

export async function requestOf(context: Context, flags: TagFlags, source: Source): Promise<TagRequest> {
  let ids: NonNullable<TagRequest["ids"]> = idsOfFlag(flags.id);
  const files = [
    ...Array.from(new Set(flags.file), (file) => ({ file, parse: parseIdList })),
    ...Array.from(new Set(flags.fixed), (file) => ({ file, parse: parseFixed })),
  ];
  for (const { file, parse } of files) {
    const list = await readIdList(context, file, parse);
    // Another deployment may have other projects under the same ids.
    if (list.source && describe(list.source) !== describe(source)) {
      throw new Error(`${fileLabel(file)} is a report on ${describe(list.source)}, not ${describe(source)}.`);
    }
    ids = ids.concat(list.projects);
  }
  const { name: names, "exact-name": exactNames, all, add, remove, "managed-scans": managedScans } = flags;
  return { names, exactNames, ids, tags: flags.tag, all, add, remove, managedScans };
}

async function readIdList(context: Context, file: string, parse: (text: string) => IdList): Promise<IdList> {
  const text = await readText(context, file);
  try {
    return parse(text);
  } catch (cause) {
    throw new Error(`Cannot read ${fileLabel(file)}: ${(cause as Error).message}`, { cause });
  }
}

function describe({ host, deploymentId }: { host: string; deploymentId: string }): string {
  return `deployment ${deploymentId} at ${host}`;
}
