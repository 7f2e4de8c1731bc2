import { testStoredBaselines } from "../changes/stored-baselines.ts";

testStoredBaselines(() => true);
