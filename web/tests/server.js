// A static host for the page, on this machine.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { PAGE } from "./browser.js";

/**
 * Serves the page on this machine, for as long as the test lasts.
 * @param {import("node:test").TestContext} t
 * @returns {Promise<{ port: number, requests: string[] }>}
 */
export async function serve(t) {
  const html = await readFile(PAGE);
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(String(request.url));
    response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(html);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  t.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { port, requests };
}
