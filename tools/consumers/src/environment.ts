import { delimiter, join } from "node:path";
import { repoRoot } from "@codesec/release/packages";

const OURS = /^(npm_|pnpm_|codesec_|turbo_|vitest|init_cwd$|node_path$|node_env$)/i;
// What a machine needs to reach its own mirror of the registry.
const NETWORK = /^npm_config_(registry|userconfig|cache|cafile|proxy|https_proxy|noproxy)$/i;

/** This process's environment, less all that would let a project find the workspace's modules, programs or settings. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => NETWORK.test(name) || !OURS.test(name));
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"));
  return {
    ...Object.fromEntries(kept),
    PATH: folders.join(delimiter),
    NO_COLOR: "1",
    // A clone need not build again what it or the checkout has built from the same files.
    TURBO_CACHE_DIR: join(repoRoot, ".turbo/cache"),
    npm_config_audit: "false",
    npm_config_fund: "false",
    npm_config_update_notifier: "false",
    npm_config_prefer_offline: "true",
  };
}
