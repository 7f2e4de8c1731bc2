// For a longer search, set ORACLE_RUNS, and ORACLE_SEED for another one.
import { testAgainstAjv } from "../oracle/properties.ts";
import { testSpellings } from "../oracle/spellings.ts";

testAgainstAjv({
  numRuns: Number(process.env.ORACLE_RUNS ?? 400),
  seed: Number(process.env.ORACLE_SEED ?? 1),
});
testSpellings({ numRuns: 300, seed: 1 });
