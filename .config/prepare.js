// The root package is what `npm install @codesec/sdk@git+…` installs, and this builds it.
// Every install in a clone runs `prepare` too. Those start inside the clone, and need nothing from it.
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { sep } from "node:path";

const startedIn = realpathSync(process.env.INIT_CWD ?? ".") + sep;

if (!startedIn.startsWith(realpathSync(".") + sep))
  execFileSync(process.execPath, ["--import", "tsx", "tools/release/src/git/build.ts"], { stdio: "inherit" });
