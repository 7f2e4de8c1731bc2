// Loaded into each generator's process before anything else.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";

// No tool may follow a document's remote `$ref`, or call home.
Socket.prototype.connect = () => {
  throw new Error("The benchmark allows no network.");
};

process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: (maxRSS * 1024) / 1e6 };
  writeFileSync(process.env.USAGE_FILE, JSON.stringify(usage));
});
