import { testAgainstAjv } from "./oracle/properties.ts";
import { testSpellings } from "./oracle/spellings.ts";

testAgainstAjv({ numRuns: 50, seed: 2 });
testSpellings({ numRuns: 30, seed: 2 });
