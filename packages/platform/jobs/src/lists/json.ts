import { ecosystemNamed } from "../ecosystems.ts";
import { type Fields, fieldsOf, isObject } from "../fields.ts";
import { readAdvisory } from "./advisories.ts";
import { parseCells } from "./cells.ts";
import { AFFECTED, columnsOf, namesSafeVersions } from "./columns.ts";
import { readCycloneDx } from "./cyclonedx.ts";
import { addRow, type PackageList } from "./package-list.ts";
import { parseRow } from "./row.ts";
import type { Target } from "./target.ts";

interface Reading {
  list: PackageList;
  source: string;
  /** The ecosystem under whose name the value stands, as in `{ "npm": [...] }`. */
  ecosystem?: string | undefined;
}

/** Fields that hold the list, or a part of it. */
const CONTAINER = new RegExp(
  `^(${AFFECTED}_?)?(packages|libraries)?$|^(dev|optional|peer)?dependencies$|^(vulns|(security)?(advisories|vulnerabilities)|iocs|indicators|data|nodes|items|results)$`,
  "i",
);
const AFFECTED_ALONE = new RegExp(`^${AFFECTED}$`, "i");
/** Fields that describe the document. */
const METADATA =
  /^(\$?schema|id|name|title|summary|description|source|url|author|_?comment|notes?|count|total|tags|references|aliases|next|prev(ious)?|cursor)$/i;
/** Packages have these words in their names too, as `date-fns` has. */
const DATE_FIELD = /date|updated|modified|published|generated|created/i;
const MAY_BE_VERSIONS = /^(null|latest|next|\d+\.\d+|\S+@[<>=^~]*v?\d+\.\S+)$/;
const FORMAT_VERSION = /^(schema|spec|lockfile|format)?_?version$/i;
const STARTS_AS_VERSIONS = /^\s*(?!\d{4}-\d\d-\d\d)([<>=^~*[(]|v?\d|(all|any)\b)/i;
const UNREADABLE = "it is neither a package nor an advisory";

export function looksLikeJson(text: string): boolean {
  // JSON has no comments, but a message that says so helps more than one for each line.
  return /^\s*(\/\/.*\s+)?(\{|\[\s*[{"\]])/.test(text);
}

/** Reads advisories, CycloneDX, lists of rows as text or as objects, and maps from names to versions. */
export function readJson(list: PackageList, text: string, source: string): void {
  for (const document of documentsIn(text, source)) {
    try {
      readValue(document, { list, source });
    } catch (cause) {
      throw new Error(`Cannot read ${source}: ${(cause as Error).message}`, { cause });
    }
  }
}

/** One document, or one a line. */
function documentsIn(text: string, source: string): unknown[] {
  const isJsonLines = /^\s*\{.*\}[ \t\r]*\n\s*\{/.test(text);
  try {
    const documents = isJsonLines ? text.split("\n").filter((line) => line.trim()) : [text];
    return documents.map((document) => JSON.parse(document));
  } catch (cause) {
    throw new Error(`${source} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function readValue(value: unknown, reading: Reading): void {
  const { list, source, ecosystem } = reading;
  if (Array.isArray(value)) {
    for (const item of value) readValue(item, reading);
  } else if (typeof value === "string") {
    addRow(list, { source, text: value }, () => parseRow(value, ecosystemNamed(ecosystem ?? "")));
  } else if (!isObject(value) || Object.keys(value).length === 0) {
    addUnreadable(value, reading);
  } else if (value.bomFormat === "CycloneDX") {
    readCycloneDx(list, value, source);
  } else if (!readAdvisory(list, value, source)) {
    if (isRow(value)) readRow(value, reading);
    else if (isEmptyAdvisory(value)) addUnreadable(value, reading);
    else readMap(value, reading);
  }
}

/** A name beside a nested list is the title of a document, unless it has the shape of a package's and has versions. */
function isRow(fields: Fields): boolean {
  const entries = Object.entries(fields);
  const columns = columnsOf(Object.keys(fields));
  if (!columns || !entries.some(isNested)) return columns !== undefined;
  const name = entries[columns.names[0]?.[0] ?? 0]?.[1];
  return columns.versions.length > 0 && typeof name === "string" && /^\S+$/.test(name);
}

function isNested(entry: [string, unknown]): boolean {
  return isContainer(entry) || [entry[1]].flat().some(isObject);
}

function readRow(fields: Fields, reading: Reading): void {
  addObject(fields, fields, reading);
  const entries = Object.entries(fields).filter(([key]) => !namesSafeVersions(key));
  // With no field of versions, "name" may as well be the title of a map from names to versions.
  const mayBeMap = !entries.some(([key]) => isAffectedVersions(key));
  const namesPackage = ([key, value]: [string, unknown]): boolean =>
    mayBeMap && isVersions(value) && /\d\.\d+\.\d/.test(String(value)) && !/version/i.test(key);
  readMap(Object.fromEntries(entries.filter((entry) => isNested(entry) || namesPackage(entry))), reading);
}

function isEmptyAdvisory(fields: Fields): boolean {
  const entries = fields.affected ?? fields.vulnerabilities;
  return Boolean(fields.id ?? fields.ghsa_id) && Array.isArray(entries) && entries.length === 0;
}

function isContainer([key, value]: [string, unknown]): boolean {
  const hasSuchName = CONTAINER.test(key) || ecosystemNamed(key) !== undefined;
  // `npm` and `data` are packages' names too.
  return hasSuchName && typeof value === "object" && value !== null && !isVersions(value);
}

function isVersions(value: unknown): boolean {
  const items = [value].flat();
  const isName = (text: string): boolean => /^(all|any)[\w.-]|^\d[\w-]*[a-z][\w-]*(@|$)/i.test(text);
  return (
    items.length > 0 &&
    items.every((item) => typeof item === "string" && STARTS_AS_VERSIONS.test(item) && !isName(item))
  );
}

/** Reads an object whose keys are packages' names, or the names of further lists. */
function readMap(map: Fields, reading: Reading): void {
  const entries = Object.entries(map);
  const isWrapper = entries.some(isContainer);
  for (const [key, value] of entries) {
    const entry = { [key]: value };
    const isScalar = typeof value !== "object" || value === null;
    const isEmpty = value === null || (!isScalar && Object.keys(value).length === 0);
    if (isScalar && FORMAT_VERSION.test(key)) continue;
    if (key === "next_page_token" || key === "pageInfo") {
      // A further page may hold packages too.
      if (isScalar ? value : fieldsOf(value).hasNextPage) addUnreadable(entry, reading);
    } else if (isVersions(value)) {
      addObject({ name: key, versions: value }, entry, reading);
    } else if (isObject(value) && describesPackage(value)) {
      addObject({ name: key, ...value }, entry, reading);
    } else if (isContainer([key, value])) {
      if (!isEmpty) readValue(value, { ...reading, ...(ecosystemNamed(key) && { ecosystem: key }) });
    } else if (isEmpty && !isWrapper) {
      addObject({ name: key }, entry, reading);
    } else {
      // Beside a list, text describes the document, unless it could stand for versions or a package.
      const isRemark = isWrapper && isScalar && !MAY_BE_VERSIONS.test(String(value));
      const isNoPackage =
        isRemark ||
        (METADATA.test(key) && value !== "latest" && !isNested([key, value])) ||
        (DATE_FIELD.test(key) && isScalar && /\d{4}|\d\/\d/.test(String(value))) ||
        (!isScalar && (isEmpty || namesSafeVersions(key)));
      if (!isNoPackage) addUnreadable(entry, reading);
    }
  }
}

/** Whether these are one package's versions, as in `{ "affected": "1.0.1", "safe": "1.0.2" }`. */
function describesPackage(fields: Fields): boolean {
  return Object.entries(fields).some(
    ([key, value]) => isVersions(value) && (isAffectedVersions(key) || namesSafeVersions(key)),
  );
}

function isAffectedVersions(key: string): boolean {
  return columnsOf(["name", columnFor(key)])?.versions.length === 1;
}

/** In JSON, "affected" or "malicious" alone names the versions. */
function columnFor(key: string): string {
  return AFFECTED_ALONE.test(key) ? `${key} versions` : key;
}

function addObject(fields: Fields, written: Fields, { list, source, ecosystem }: Reading): void {
  addRow(list, { source, text: JSON.stringify(written) }, () => parseObject({ ecosystem, ...fields }));
}

function addUnreadable(value: unknown, { list, source }: Reading): void {
  addRow(list, { source, text: JSON.stringify(value) }, () => {
    throw new Error(UNREADABLE);
  });
}

function parseObject(fields: Fields): Target[] {
  const values = Object.values(fields);
  const columns = columnsOf(
    Object.keys(fields).map((key, at) => (isVersions(values[at]) ? columnFor(key) : key)),
  );
  if (!columns) throw new Error(UNREADABLE);
  if (columns.versions.some((at) => [values[at]].flat().some((value) => typeof value === "number"))) {
    throw new Error("its version is a number, in which 1.10 reads as 1.1. Put it in quotation marks");
  }
  return parseCells(
    values.map((value) => [value ?? ""].flat().join(" || ")),
    columns,
  );
}
