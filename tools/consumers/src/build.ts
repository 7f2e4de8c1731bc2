import { pack } from "@codesec/release/pack";
import { tarballsFolder } from "./tarballs.ts";

await pack(tarballsFolder);
