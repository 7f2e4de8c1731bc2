// Puts the manual in the package at the given folder. This runs while the SDK is packed or installed from git, so
// it may import no workspace package and only what the root package depends on. It prints nothing, because the
// output of `pack --json` is parsed.
import { fileURLToPath } from "node:url";
import { writeManual } from "./portable/package.ts";

writeManual(fileURLToPath(new URL("../../..", import.meta.url)), process.argv[2] ?? ".");
