import { slug } from "github-slugger";
import { scalarPlugin } from "./scalar-plugin.ts";

declare const Scalar: { createApiReference(selector: string, configuration: object): unknown };
declare const siteReference: {
  document: {
    servers: object[];
    paths: Record<string, Record<string, { servers?: object[] }>>;
    components: { securitySchemes: object };
  };
  sandbox: { url: string; token: string; description: string };
};

const { document: content, sandbox } = siteReference;
// The sandbox comes first, so that trying a DELETE reaches nothing real.
for (const { servers } of [content, ...Object.values(content.paths).flatMap((item) => Object.values(item))]) {
  servers?.unshift({ url: sandbox.url || location.origin, description: sandbox.description });
}
const { token } = sandbox;
const credential = { token, value: token, username: token, password: token };

Scalar.createApiReference("#content", {
  content,
  plugins: [scalarPlugin],
  authentication: {
    securitySchemes: Object.fromEntries(
      Object.keys(content.components.securitySchemes).map((name) => [name, credential]),
    ),
  },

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
