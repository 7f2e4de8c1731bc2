// Prints the longest tasks in turbo's run summaries.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = ".turbo/runs";
const LEAST_SECONDS = 5;

const files = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
const tasks = files
  .flatMap((file) => JSON.parse(readFileSync(join(FOLDER, file), "utf8")).tasks)
  .filter(({ execution }) => execution)
  .map(({ taskId, execution }) => ({ taskId, seconds: (execution.endTime - execution.startTime) / 1000 }))
  .filter(({ seconds }) => seconds >= LEAST_SECONDS)
  .sort((a, b) => b.seconds - a.seconds);

for (const { taskId, seconds } of tasks) console.log(`${seconds.toFixed().padStart(12)} s  ${taskId}`);
