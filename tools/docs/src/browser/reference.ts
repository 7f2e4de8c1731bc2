import { slug } from "github-slugger";
import { scalarPlugin } from "./scalar-plugin.ts";

declare const Scalar: { createApiReference(selector: string, configuration: object): unknown };
const { codesecDocument, codesecSandbox } = window as unknown as {
  codesecDocument: { components: { securitySchemes: object } };
  /** Set only by `npm run docs`. */
  codesecSandbox?: { token: string };
};

const schemes = Object.keys(codesecDocument.components.securitySchemes);

Scalar.createApiReference("#content", {
  content: codesecDocument,
  plugins: [scalarPlugin],
  ...(codesecSandbox && {
    servers: [
      { url: location.origin, description: "A local sandbox with made-up data. The token is filled in." },
    ],
    authentication: {
      preferredSecurityScheme: schemes[0],
      securitySchemes: Object.fromEntries(schemes.map((name) => [name, codesecSandbox])),
    },
  }),

  // Each of these would reach another host, or keep a token.
  withDefaultFonts: false,
  telemetry: false,
  proxyUrl: "",
  agent: { disabled: true },
  mcp: { disabled: true },
  showDeveloperTools: "never",
  hideClientButton: true,
  persistAuth: false,

  // The site's own search also covers the manual, and its colours follow the system's.
  hideSearch: true,
  hideDarkModeToggle: true,
  // Leaves only our own samples.
  hiddenClients: true,
  documentDownloadType: "none",
  defaultOpenAllTags: true,
  showOperationId: true,
  orderSchemaPropertiesBy: "preserve",
  modelsSectionLabel: "Types",
  generateTagSlug: ({ name }: { name: string }) => slug(name),
  generateOperationSlug: ({ operationId }: { operationId: string }) => operationId,
});

// Scalar's menu is inside #content too, and it reads the address's fragment as the place to show.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  main?.focus({ preventScroll: true });
});
