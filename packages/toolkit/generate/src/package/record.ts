import type { Model } from "@codesec/model";
import type { Assignments } from "../emit/type-names.ts";

/** What `model.json` says of the package around it. */
export interface PackageRecord {
  name: string;
  bin?: string | undefined;
  /** What the generator last asked for, by which it tells its own entries in `package.json` from the owner's. */
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** A `model.json` as the generator writes it. */
export interface StoredModel extends Model {
  typeNames?: Assignments;
  package?: PackageRecord;
}
