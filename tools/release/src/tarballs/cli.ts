import { join } from "node:path";
import { repoRoot } from "../packages.ts";
import { pack } from "./pack.ts";

const tarballs = await pack(join(repoRoot, ".tarballs"));
console.log(Object.values(tarballs).join("\n"));
