import { test as base, expect } from "@playwright/test";
import { xxhash3 } from "hash-wasm";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { siteManifest } from "pandect";
import type { Contents } from "../package/documents.js";
import { root, Workshop } from "../package/models.js";
import { hostSite, type Host } from "./host.js";

export interface Site extends Host {
  /** Lists only the made-up model, once for each title. */
  offer(...titles: string[]): void;
  /** Lists these models, by their file names, as `pandect site` would. */
  publish(models: Record<string, Buffer>): Promise<void>;
  /** Serves the built package from `package/`. */
  offerPackage(): void;
}

/** The user's files, in a temporary folder. */
class Disk extends Workshop {
  /** Returns the paths. A name may have folders in it. */
  save(files: Record<string, Contents>): string[] {
    return Object.entries(files).map(([name, contents]) => {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      return this.write(name, contents);
    });
  }
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
export const test = base.extend<{ site: Site; disk: Disk }, { madeUpModel: Buffer }>({
  madeUpModel: [
    async ({}, use) => {
      const workshop = new Workshop();
      await use(readFileSync(workshop.train("Made-up topics")));
      workshop.remove();
    },
    { scope: "worker" },
  ],

  async disk({}, use) {
    const disk = new Disk();
    await use(disk);
    disk.remove();
  },

  async site({ madeUpModel }, use) {
    const host = await hostSite();
    const checksum = await xxhash3(madeUpModel);
    async function publish(models: Record<string, Buffer>) {
      const files = Object.entries(models).map(([name, body]) => new File([new Uint8Array(body)], name));
      for (const [name, body] of Object.entries(models)) host.replaced.set(`models/${name}`, { body });
      host.replaced.set("models.json", { body: await siteManifest(files) });
    }
    function offer(...titles: string[]) {
      const rows = titles.map((title) => ({
        file: `models/${title}.pandect`,
        title,
        bytes: madeUpModel.length,
        checksum,
        scheme_id: title,
      }));
      for (const { file } of rows) host.replaced.set(file, { body: madeUpModel });
      host.replaced.set("models.json", { body: JSON.stringify(rows) });
    }
    function offerPackage() {
      const folder = join(root, "build/package");
      for (const name of readdirSync(folder).filter((name) => /\.(js|wasm|bin|vectors)$/.test(name))) {
        host.replaced.set(`package/${name}`, { body: readFileSync(join(folder, name)) });
      }
    }
    await use({ ...host, offer, publish, offerPackage });
    host.close();
  },

  // Whatever else a test checks, the page must not throw.
  async page({ page }, use) {
    const thrown: string[] = [];
    page.on("pageerror", (error) => thrown.push(error.message));
    await use(page);
    expect(thrown.filter((message) => !message.includes(plantedFault))).toEqual([]);
  },
});

/** The message of a crash that a test causes. */
export const plantedFault = "out of order";
