import { runProcess } from "./process.ts";
import { run } from "./run.ts";

// Not awaited, since `require` refuses a module that awaits at its top level.
void runProcess(run);
