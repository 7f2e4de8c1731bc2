import { repoRoot } from "../packages.ts";
import { snapshotFile } from "./files.ts";
import { refreshSnapshot } from "./refresh.ts";

const root = process.argv[2] ?? repoRoot;
refreshSnapshot(root);
console.log(`Wrote ${snapshotFile(root)}`);
