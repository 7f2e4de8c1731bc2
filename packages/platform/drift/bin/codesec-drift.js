#!/usr/bin/env node
// Kept outside dist/ so that a workspace can link the command before the first build.
import("../dist/cli/bin.mjs").catch((error) => {
  // Left to Node, a broken install would exit with 1, which means drift.
  console.error(`codesec-drift: ${error.message}`);
  process.exitCode = 2;
});
