import { deployment } from "../data/deployment.ts";
import type { Handler } from "./handler.ts";
import { page } from "./paging.ts";

export const listUnreadNotifications: Handler<"listUnreadNotifications"> = (store, { query }) => {
  const { items, cursor } = page({
    rows: store.notifications,
    itemsOf: (notification) => [notification],
    scope: ["notifications", store.seed],
    from: { cursor: query.cursor },
  });
  return { notifications: items, cursor };
};

export const listNotificationWebhooks: Handler<"listNotificationWebhooks"> = (store) => {
  const teams = new Set(store.projects.flatMap((project) => project.teams));
  const hooks = [
    { name: "SIEM feed", url: "https://siem.example.com/hooks/code-security", hasSecret: true },
    ...Array.from(teams, (team) => ({
      name: `Alerts for ${team}`,
      url: `https://chat.example.com/${deployment.slug}/${encodeURIComponent(team)}`,
      hasSecret: false,
    })),
  ];
  return {
    webhooks: hooks.map((hook, index) => ({ id: String(5 + index), ...hook, useNetworkBroker: false })),
  };
};

export const listTicketingInstances: Handler<"listTicketingInstances"> = (store) => {
  const sca = store.projects.some((project) => project.lockfiles.length > 0);
  const aiSast = store.projects.some((project) => project.aiScans.fullScan);
  return {
    instances: [
      {
        id: 3,
        isConfigured: true,
        isAuthRevoked: false,
        instanceType: "tracker",
        subdomain: deployment.slug,
        projectId: "10001",
        issueTypeId: "10004",
        subtaskIssueTypeId: "10005",
        fields: { labels: ["security"] },
        automationStates: { sast: true, sca, secrets: true, scaMaliciousDeps: sca, aiSast },
        fixedTransitionState: { trackerTransitionId: "31", platformAggregateState: "fixed" },
      },
    ],
  };
};
