function readPackage(pkg) {
  // The site uses only Scalar's prebuilt bundle, which needs none of the package's dependencies.
  if (pkg.name === "@scalar/api-reference") return { ...pkg, dependencies: {} };
  if (pkg.name !== "codesec") return pkg;
  // What the root declares is for an install from git, which downloads all of it. In the workspace, each package
  // brings its own dependencies, and the root also has the tools that a build doesn't need.
  const devDependencies = { ...pkg.devDependencies, ...pkg.workspaceDevDependencies };
  return { ...pkg, dependencies: {}, optionalDependencies: {}, devDependencies };
}

// Package managers look for a dependency on a registry, where a stranger could hold the name, and npm looks for a
// peer too. So tarballs that are installed as files name each other only in `peerDependenciesMeta`: npm ignores that,
// and pnpm links what the project has.
function beforePacking(pkg) {
  if (!process.env.CODESEC_PACK_AS_FILES) return pkg;
  for (const name of Object.keys(pkg.dependencies ?? {}).filter((each) => each.startsWith("@codesec/"))) {
    delete pkg.dependencies[name];
    pkg.peerDependenciesMeta = { ...pkg.peerDependenciesMeta, [name]: { optional: true } };
  }
  return pkg;
}

module.exports = { hooks: { readPackage, beforePacking } };
