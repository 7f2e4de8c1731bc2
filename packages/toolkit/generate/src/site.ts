import { extname, isAbsolute, relative } from "node:path";
import { shellWord } from "@codesec/command/reference";
import { type Model, readModel } from "@codesec/model";
import { buildSite } from "@codesec/site";
import { sampleCall } from "./emit/sample.ts";
import type { Output } from "./output.ts";
import type { StoredModel } from "./package/record.ts";

const NOTICE = "Generated from the API's model. Do not edit.";
const SANDBOX_URL = "http://127.0.0.1:4010";

/** The reference site of the SDK in a folder, with samples of its package and command if it has them. */
export function generateSite(folder: string): Output {
  const model: StoredModel = readModel(folder);
  const { name, bin } = model.package ?? {};
  // A site is published, so it must not show where the folder is on this machine.
  const path = `./${relative(".", folder).replaceAll("\\", "/")}`;
  const shown = isAbsolute(folder) && path.includes("../") ? "./sdk" : path;
  const api = `--api ${shellWord(shown)}`;
  const entry = (level: string): string => (name ? `${name}/${level}` : `${shown}/${level}.js`);

  const site = buildSite({
    model,
    name: name ?? model.info.title,
    sdk: {
      entries: { stable: name ?? entry("index"), beta: entry("beta"), experimental: entry("experimental") },
      createClient: sampleClient(model),
      callOf: (operation) => sampleCall(model, operation),
    },
    command: bin ?? `codesec ${api}`,
    sandbox: {
      url: SANDBOX_URL,
      token: "sandbox",
      description: `A local sandbox with made-up data. Start it with \`${bin ? `${bin} sandbox` : `codesec-sandbox ${api}`}\`.`,
    },
    introduction: name && `Install the TypeScript SDK with \`npm install ${name}\`.`,
  });
  return {
    notice: NOTICE,
    files: new Map(Array.from(site, ([file, text]) => [file, withNotice(file, text)])),
  };
}

function sampleClient({ profile }: Model): string {
  if (profile.envPrefix) return "createClient()";
  const baseUrl = profile.baseUrl ? "" : 'baseUrl: "https://api.example.com", ';
  return `createClient({ ${baseUrl}token: process.env.API_TOKEN })`;
}

/** The notice tells the next run that it may replace the file. */
function withNotice(file: string, text: string): string {
  return [".js", ".css"].includes(extname(file)) ? `/* ${NOTICE} */\n${text}` : `<!-- ${NOTICE} -->\n${text}`;
}
