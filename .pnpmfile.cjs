function readPackage(pkg) {
  // The site uses only Scalar's prebuilt bundle, which needs none of the package's dependencies.
  if (pkg.name === "@scalar/api-reference") return { ...pkg, dependencies: {} };
  // The root's are for an install from git. In the workspace, each package brings its own.
  if (pkg.name === "codesec") return { ...pkg, dependencies: {}, optionalDependencies: {} };
  return pkg;
}

// Tarballs that are installed as files need each other as optional peers. Package managers look for a dependency on
// a registry, where a stranger could hold the name, and never look for an optional peer.
function beforePacking(pkg) {
  if (!process.env.CODESEC_PACK_AS_FILES) return pkg;
  for (const name of Object.keys(pkg.dependencies ?? {}).filter((each) => each.startsWith("@codesec/"))) {
    delete pkg.dependencies[name];
    // An exact version would make npm refuse to replace one set of tarballs with the next.
    pkg.peerDependencies = { ...pkg.peerDependencies, [name]: "*" };
    pkg.peerDependenciesMeta = { ...pkg.peerDependenciesMeta, [name]: { optional: true } };
  }
  return pkg;
}

module.exports = { hooks: { readPackage, beforePacking } };
