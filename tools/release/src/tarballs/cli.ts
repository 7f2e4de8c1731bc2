import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { repoRoot } from "../packages.ts";
import { pack } from "./pack.ts";

const [given] = parseArgs({ allowPositionals: true }).positionals;
// npm starts a script in the package's folder, and the user means the one that they were in.
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(repoRoot, ".tarballs");
await pack(folder);
console.log(`Packed. In your project, install them together:\n\n  npm install "${folder}"/codesec-*.tgz`);
