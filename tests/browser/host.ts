import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "../package/models.js";
import { serve } from "../package/server.js";

const subPath = "/firm/tools/pandect/";

const packet = 4096;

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
  /** Files that stop halfway, with the connection left open. */
  halted: Set<string>;
  /** Those of them whose connection the browser has closed. */
  abandoned: string[];
  /** The speed of the whole link, if it is limited. */
  link: { bytesPerSecond?: number };
  /** Takes the host off the network. */
  close(): void;
}

export async function hostSite(folder = join(root, "dist")): Promise<Host> {
  const requests: string[] = [];
  const replaced: Host["replaced"] = new Map();
  const stalled = new Set<string>();
  const [halted, abandoned, link]: [Set<string>, string[], Host["link"]] = [new Set(), [], {}];
  let linkFreeAt = 0;
  const server = await serve(async (request, response) => {
    const path = new URL(request.url!, "http://localhost").pathname;
    requests.push(path);
    const name = decodeURIComponent(path.slice(subPath.length)) || "index.html";
    if (stalled.has(name)) return;
    const file = replaced.get(name);
    const body = file?.body ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (body === undefined || !path.startsWith(subPath)) return response.writeHead(404).end();
    response.setHeader("content-type", file?.type ?? contentTypes[extname(name)] ?? "application/octet-stream");
    const bytes = Buffer.from(body);
    response.setHeader("content-length", bytes.length);
    if (halted.has(name))
      return response.on("close", () => abandoned.push(name)).write(bytes.subarray(0, bytes.length / 2));
    if (!link.bytesPerSecond) return response.end(bytes);
    for (let sent = 0; sent < bytes.length && !response.destroyed; sent += packet) {
      const piece = bytes.subarray(sent, sent + packet);
      linkFreeAt = Math.max(linkFreeAt, Date.now()) + (1000 * piece.length) / link.bytesPerSecond;
      await setTimeout(linkFreeAt - Date.now());
      response.write(piece);
    }
    response.end();
  });
  return { url: server.origin + subPath, requests, replaced, stalled, halted, abandoned, link, close: server.close };
}
