import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

interface Serving {
  /** Where the folder appears, with a slash at each end. */
  path?: string;
  headers?: Record<string, string>;
}

/** Serves a folder on a free loopback port, as the plainest static host would. */
export async function serve(folder: string, { path = "/", headers = {} }: Serving = {}) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url ?? "");
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = join(folder, pathname.slice(path.length) || "index.html");
    const body = pathname.startsWith(path) && (await readFile(file).catch(() => false as const));
    if (!body) return void response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
