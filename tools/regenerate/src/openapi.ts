import type { Emitter } from "@codesec/generate/emitters";
import openapiTS, { astToString, type OpenAPI3 } from "openapi-typescript";
import ts from "typescript";

const { factory } = ts;

/** The bundled document, and openapi-typescript's `paths`, `components` and `operations` for it. */
export const emitOpenApi: Emitter = async ({ documents: [document], layout }) => {
  const nodes = await openapiTS(structuredClone(document) as OpenAPI3, {
    defaultNonNullable: false,
    emptyObjectsUnknown: true,
    silent: true,
    postTransform: keepKnownValues,
  });
  // JSON has no comments, so an extension on the first line carries the notice.
  const json = JSON.stringify({ "x-generated": layout.notice, ...document }, null, 2).replace("{\n ", "{");
  return [
    { file: "types/src/generated/openapi.ts", statements: [astToString(nodes).trimEnd()] },
    { file: "types/src/generated/openapi.json", text: `${json}\n` },
  ];
};

/** TypeScript reduces `"A" | string` to `string`, and an editor then has no values to offer. */
function keepKnownValues(type: ts.TypeNode): ts.TypeNode | undefined {
  if (!ts.isUnionTypeNode(type) || !type.types.some(hasStringLiteral)) return undefined;
  return factory.createUnionTypeNode(
    type.types.map((member) =>
      member.kind === ts.SyntaxKind.StringKeyword
        ? factory.createIntersectionTypeNode([member, factory.createTypeLiteralNode([])])
        : member,
    ),
  );
}

function hasStringLiteral(type: ts.TypeNode): boolean {
  if (ts.isParenthesizedTypeNode(type)) return hasStringLiteral(type.type);
  if (ts.isUnionTypeNode(type)) return type.types.some(hasStringLiteral);
  // openapi-typescript spells a string literal as an identifier with quotes in it.
  const node: ts.Node = ts.isLiteralTypeNode(type) ? type.literal : type;
  return ts.isStringLiteral(node) || (ts.isIdentifier(node) && node.text.startsWith('"'));
}
