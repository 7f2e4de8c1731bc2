// What the repository's `npm start` and `npm run <job>` run. The installed command has none of this.
import { runProcess } from "../process.ts";
import { runScript } from "./script.ts";

await runProcess(runScript);
