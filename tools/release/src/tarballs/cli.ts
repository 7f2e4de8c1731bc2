import { join } from "node:path";
import { repoRoot } from "../packages.ts";
import { pack } from "./pack.ts";

const folder = join(repoRoot, ".tarballs");
const tarballs = await pack(folder);
// npm takes packages in the order of their names, and asks the registry about any that it has not reached yet.
console.log(`Packed ${Object.keys(tarballs).length} packages. In your project, install the types first:

  npm install "${tarballs["@codesec/types"]}"
  npm install "${folder}"/*.tgz`);
