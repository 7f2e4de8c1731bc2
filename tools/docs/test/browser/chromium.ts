import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
// Without these, Chromium calls its maker's servers as it starts.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launchChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const candidates = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error(
      `Chromium is not ${CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : "on PATH"}. Install it (on Debian: apt-get install chromium), or set CHROMIUM_PATH to a Chrome or Chromium program.`,
    );
  }
  return chromium.launch({ executablePath, args: FLAGS });
}

/** A page that may load only what is under `base`. Anything else is blocked and, like an error, lands in `problems`. */
export async function watchedPage(browser, base, options) {
  const problems = [];
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
    ...options,
  });
  await context.route(
    (url) => !url.href.startsWith(base),
    (route) => {
      problems.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.routeWebSocket(/./, (socket) => problems.push(`outside request: ${socket.url()}`));
  context.on(
    "console",
    (message) => message.type() === "error" && problems.push(`console: ${message.text()}`),
  );
  context.on("weberror", (error) => problems.push(`uncaught: ${error.error().message}`));
  return { page: await context.newPage(), problems };
}

/** Replaces a console's body. A busy editor can lose the selection and keep the old text, so this types until it took. */
export async function typeBody(dialog, text) {
  const editor = dialog.locator(".cm-content").first();
  const typed = () => editor.fill(text).then(() => editor.innerText());
  await expect.poll(typed, { timeout: 60_000 }).toBe(text);
}
