#!/usr/bin/env node
// This file is committed so that an install can link the command before the first build.
import { main } from "../dist/cli.mjs";

process.exitCode = await main(process.argv.slice(2));
