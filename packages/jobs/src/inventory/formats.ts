import type { Project } from "@codesec/sdk";
import { stringify } from "csv-stringify/sync";

export interface Format {
  name: string;
  header: string;
  rows(projects: Project[]): string;
}

const columns: (keyof Project)[] = [
  "id",
  "name",
  "url",
  "tags",
  "createTime",
  "scmType",
  "latestScanId",
  "primaryBranchId",
  "defaultBranchId",
];

export const formats: Format[] = [
  {
    name: "csv",
    header: stringify([columns]),
    // Tags go in as a JSON list, since a tag may hold any separator.
    rows: (projects) => stringify(projects, { columns, escape_formulas: true, quoted_match: /[\r;\t]/ }),
  },
  {
    name: "jsonl",
    header: "",
    rows: (projects) => projects.map((project) => `${JSON.stringify(project)}\n`).join(""),
  },
];
