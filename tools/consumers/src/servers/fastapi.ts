import { join } from "node:path";
import { freePort, launch, type RealServer } from "./process.ts";

/** The shop in `test/fixtures/fastapi`, on a loopback port. It needs `uvicorn` on the PATH. */
export async function startFastApi(): Promise<RealServer> {
  const port = await freePort();
  const baseUrl = `http://127.0.0.1:${port}`;
  const server = await launch({
    command: ["uvicorn", "main:app", "--host=127.0.0.1", `--port=${port}`, "--log-level=warning"],
    options: {
      cwd: join(import.meta.dirname, "../../test/fixtures/fastapi"),
      env: { PYTHONDONTWRITEBYTECODE: "1" },
    },
    documentUrl: `${baseUrl}/openapi.json`,
  });
  return { ...server, baseUrl };
}
