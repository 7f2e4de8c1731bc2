import type { Deployment } from "@codesec/types";

export const TOKEN = "sandbox-token";

/** Whom the token belongs to. */
export const caller = { id: 7, name: "security-team" };

export const deployment = {
  id: "1",
  name: "acme",
  displayName: "Acme",
  slug: "acme",
  sourceType: "simple",
  organizationId: "10",
  features: {
    featureFlags: [{ name: "new-reports", expiresAt: "2036-01-01T00:00:00Z" }],
    hasAutofix: true,
    hasDeepPlatform: true,
    hasTriageViaComment: true,
    hasDependencyQuery: true,
    defaultUserRole: "ORG_ROLE_ADMIN",
    editorPlatformVersion: "1.0.0",
    noplatformDisabled: false,
  },
} satisfies Deployment;
