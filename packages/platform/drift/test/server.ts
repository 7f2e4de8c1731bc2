import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `answer` gives `{status, body, headers}`, or nothing to cut the connection. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = {
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
    };
    requests.push(seen);
    const answered = answer(seen);
    if (!answered) return request.socket.destroy();
    response.writeHead(answered.status ?? 200, answered.headers);
    response.end(typeof answered.body === "string" ? answered.body : JSON.stringify(answered.body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
