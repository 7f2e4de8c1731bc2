import { PackageURL } from "packageurl-js";
import { ecosystemNamed, joinName } from "../ecosystems.ts";
import { oneVersion } from "../versions/parse.ts";
import { checkedName, type Target } from "./target.ts";

export function parsePackageUrl(url: string): Target {
  if (/\s/.test(url)) throw new Error("a package URL holds no space, and one version at most");
  if (!/^pkg:\/*[a-z][\w.+-]*\//i.test(url))
    throw new Error("a package URL needs a type, as in pkg:npm/name");
  // Unlike `fromString`, this keeps the name's case, which lockfiles keep too.
  const [type = "", namespace, name, version] = PackageURL.parseString(url);
  const ecosystem = ecosystemNamed(type);
  if (!ecosystem) throw new Error(`its type is "${type}", which no lockfile holds`);
  if (!name) throw new Error("the package URL has no name");
  return {
    name: checkedName(namespace ? joinName(namespace, name, ecosystem) : name),
    ecosystem,
    versions: [version ? oneVersion(version) : []],
  };
}
