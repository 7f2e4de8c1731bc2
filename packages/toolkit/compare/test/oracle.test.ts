// The long runs, and those with ajv as the judge, are in test/slow.
import { testSpellings } from "./oracle/spellings.ts";

testSpellings({ numRuns: 15, seed: 2 });
