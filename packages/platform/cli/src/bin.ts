import { codesec } from "./codesec.ts";

// Not awaited, since `require` refuses a module that awaits at its top level.
void codesec.main();
