import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { root } from "../package/models.js";
import { serve } from "../package/server.js";

const subPath = "/firm/tools/pandect/";

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** A site's folder under a sub-path of a plain file server, which sets no header but the content's type. */
export interface Host {
  url: string;
  /** Every path asked for, whether by the page or a worker. */
  requests: string[];
  /** Files served in place of those in the folder. */
  replaced: Map<string, { body: string | Buffer; type?: string }>;
  /** Files for which the host never answers. */
  stalled: Set<string>;
  /** Takes the host off the network. */
  close(): void;
}

export async function hostSite(folder = join(root, "dist")): Promise<Host> {
  const requests: string[] = [];
  const replaced: Host["replaced"] = new Map();
  const stalled = new Set<string>();
  const server = await serve(async (request, response) => {
    const path = new URL(request.url!, "http://localhost").pathname;
    requests.push(path);
    const name = decodeURIComponent(path.slice(subPath.length)) || "index.html";
    if (stalled.has(name)) return;
    const file = replaced.get(name);
    const body = file?.body ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (body === undefined || !path.startsWith(subPath)) return response.writeHead(404).end();
    response.setHeader("content-type", file?.type ?? contentTypes[extname(name)] ?? "application/octet-stream");
    response.end(body);
  });
  return { url: server.origin + subPath, requests, replaced, stalled, close: server.close };
}
