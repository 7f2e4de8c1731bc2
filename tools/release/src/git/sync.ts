// npm reads the root's package.json before it builds anything, so what follows from the packages is written there.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publicPackages, repoRoot } from "../packages.ts";
import { rootFields } from "./root-manifest.ts";

const file = join(repoRoot, "package.json");
const manifest = { ...JSON.parse(readFileSync(file, "utf8")), ...rootFields(publicPackages()) };
writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
