import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, relative, sep } from "node:path";

function isWithin(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}

/** Where a path leads once links are followed. Of a file that is missing, its folder's. */
function real(path: string): string {
  return existsSync(path) || dirname(path) === path ? realpathSync(path) : real(dirname(path));
}

/**
 * Says whether a document may refer to a file: one in its own folder, or in the project's, which is the working
 * directory. What it refers to ends up in generated files that get committed, and its author may be a stranger.
 */
export function reachOf(document: string): (path: string) => boolean {
  // The home folder, and any above it, is no project.
  const project = isWithin(real("."), real(homedir())) ? [] : ["."];
  const folders = [
    dirname(document),
    ...(existsSync(document) ? [dirname(real(document))] : []),
    ...project,
  ].map(real);
  return (path) => {
    const place = real(path);
    return folders.some((folder) => isWithin(folder, place));
  };
}
