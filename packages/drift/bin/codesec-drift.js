#!/usr/bin/env node
// Kept outside dist/ so that a workspace can link the command before the first build.
import "../dist/cli/bin.mjs";
