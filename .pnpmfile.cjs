// The site uses only Scalar's prebuilt bundle, which needs none of the package's dependencies.
const readPackage = (pkg) => (pkg.name === "@scalar/api-reference" ? { ...pkg, dependencies: {} } : pkg);

module.exports = { hooks: { readPackage } };
