import { repoRoot } from "../packages.ts";
import { gate } from "./gate.ts";

const { status, lines } = await gate(process.argv[2] ?? repoRoot);
console.log(lines.join("\n"));
process.exitCode = status;
