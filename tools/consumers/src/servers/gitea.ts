import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { freePort, launch, type RealServer } from "./process.ts";

const NOBODY = { uid: 65534, gid: 65534 };

interface Gitea extends RealServer {
  administrator: { username: string; password: string };
}

/** A new Gitea with one user, on a loopback port. It needs `gitea` and `git` on the PATH. */
export async function startGitea(): Promise<Gitea> {
  const home = mkdtempSync(join(tmpdir(), "gitea-"));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const settingsFile = join(home, "app.ini");
  writeFileSync(settingsFile, settings(home, port));

  let program = (await execa`which gitea`).stdout;
  const isRoot = process.getuid?.() === 0;
  if (isRoot) {
    // Gitea refuses to run as root, and another user may not be able to read root's copy.
    copyFileSync(program, join(home, "gitea"));
    program = join(home, "gitea");
    for (const path of [home, settingsFile]) chownSync(path, NOBODY.uid, NOBODY.gid);
  }
  const env = { PATH: process.env.PATH ?? "", HOME: home, USER: isRoot ? "nobody" : userInfo().username };
  const options = { cwd: home, env, extendEnv: false, ...(isRoot && NOBODY) };

  const server = await launch({
    command: [program, "--config", settingsFile, "web"],
    options,
    documentUrl: `${origin}/swagger.v1.json`,
  });
  const administrator = { username: "ada", password: "Analytical-Engine-1843" };
  await execa(options)`${program} --config ${settingsFile} admin user create --admin --email=ada@example.com
    --username=${administrator.username} --password=${administrator.password} --must-change-password=false`;

  async function stop(): Promise<void> {
    await server.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
  return { ...server, baseUrl: `${origin}/api/v1`, administrator, stop };
}

/** It contacts no other host. Git hooks, federation and mirrors to itself are on so that more reads have data. */
function settings(home: string, port: number): string {
  return `WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
; The default takes a tenth of a second for each call that signs in with a password.
PASSWORD_HASH_ALGO = pbkdf2$1000$50
DISABLE_GIT_HOOKS = false
[federation]
ENABLED = true
[migrations]
ALLOW_LOCALNETWORKS = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;
}
