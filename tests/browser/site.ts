import { test as base, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { root, Workshop } from "../package/models.js";
import { serve } from "../package/server.js";

const subPath = "/firm/tools/pandect/";

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** dist/ under a sub-path of a plain file server, which sets no header but the content's type. */
export interface Site {
  url: string;
  /** Every path asked for, whether by the page or its worker. */
  requests: string[];
  /** Files served in place of those in dist/. */
  replaced: Map<string, { body: string | Buffer; type?: string }>;
  /** Lists only the made-up model, once for each title. */
  offer(...titles: string[]): void;
}

export const test = base.extend<{ site: Site }, { madeUpModel: Buffer }>({
  madeUpModel: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const workshop = new Workshop();
      await use(readFileSync(workshop.train("Made-up topics")));
      workshop.remove();
    },
    { scope: "worker" },
  ],

  async site({ madeUpModel }, use) {
    const requests: string[] = [];
    const replaced: Site["replaced"] = new Map();
    const server = await serve(async (request, response) => {
      const path = new URL(request.url!, "http://localhost").pathname;
      requests.push(path);
      const name = decodeURIComponent(path.slice(subPath.length)) || "index.html";
      const file = replaced.get(name);
      const body = file?.body ?? (await readFile(join(root, "dist", name)).catch(() => undefined));
      if (body === undefined || !path.startsWith(subPath)) return response.writeHead(404).end();
      response.setHeader("content-type", file?.type ?? contentTypes[extname(name)] ?? "application/octet-stream");
      response.end(body);
    });

    function offer(...titles: string[]) {
      const rows = titles.map((title) => ({ file: `models/${title}.pandect`, title, bytes: madeUpModel.length }));
      for (const { file } of rows) replaced.set(file, { body: madeUpModel });
      replaced.set("models.json", { body: JSON.stringify(rows) });
    }

    await use({ url: server.origin + subPath, requests, replaced, offer });
    server.close();
  },
});

export const documentBox = (page: Page) => page.getByRole("textbox", { name: "Document" });
export const assigned = (page: Page) => page.getByRole("list", { name: "Assigned" });
export const whenReady = (page: Page) => page.getByRole("heading", { name: "About this model" }).waitFor();

export async function open(page: Page, site: Site) {
  await page.goto(site.url);
  await whenReady(page);
}
