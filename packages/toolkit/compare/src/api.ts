import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { decode, type Model, readModel, record } from "@codesec/model";
import { asDriftError } from "./error.ts";

/** An SDK to check. */
export interface Api {
  model: Model;
  /** For messages. */
  name: string;
  /** The package names that code imports it by. */
  packages: string[];
  /** The real paths of the folders that code imports it from. */
  folders: string[];
  /**
   * Its spec was written apart from the provider's document, and leaves out what its authors don't know. So the
   * provider may say more about a free-form value, an open enum or a format, and may name any server.
   * @default false
   */
  partial?: boolean;
  /**
   * Its types let a response's enum of several values hold others, so a new value breaks no program.
   * @default false
   */
  openEnums?: boolean;
}

/** The SDK that `codesec-generate` wrote, given as its folder or its `model.json`. Throws a `DriftError`. */
export function apiInFolder(location: string): Api {
  try {
    const model = readModel(location);
    const folder = realpathSync(location.replace(/(^|[\\/])model\.json$/, "$1."));
    return {
      model,
      name: location,
      packages: [folder, dirname(folder)].flatMap(packageIn),
      folders: [folder],
      openEnums: true,
    };
  } catch (error) {
    return asDriftError(error);
  }
}

function packageIn(folder: string): string[] {
  try {
    const { name } = record(JSON.parse(decode(readFileSync(join(folder, "package.json")))));
    return typeof name === "string" ? [name] : [];
  } catch {
    return [];
  }
}
