#!/usr/bin/env node
// Kept outside dist/ so that a workspace can link the command before the first build.
// It is CommonJS, because `require` starts an ES module sooner than Node's asynchronous loader does.
const start = async () =>
  process.features.require_module ? require("../dist/bin.mjs") : import("../dist/bin.mjs");

start().catch((error) => {
  // Left to Node, a broken install would exit with 1, which means that something was found.
  console.error(`codesec: ${error.message}`);
  process.exitCode = 2;
});
