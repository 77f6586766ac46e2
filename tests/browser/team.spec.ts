import { expect, type Page } from "@playwright/test";
import { join } from "node:path";
import type * as Pandect from "pandect";
import { loadInPage, openBarePage } from "./bare-package.js";
import { test } from "./site.js";

/** Trains on made-up documents. A learner is asked two things at once, which must wait their turns. */
const fingerprints = (page: Page, workers: number) =>
  page.evaluate(async (workers) => {
    const { learn, train } = (await import(new URL("package/index.js", location.href).href)) as typeof Pandect;
    let state = 1;
    const word = (stem: string) => `${stem}${(state = (state * 48271) % 2147483647) % 30}`;
    const documents = Array.from({ length: 700 }, (_, row) => ({
      text: Array.from({ length: 24 }, (_, at) => word(at % 3 ? "clause" : `topic${row % 3}x`)).join(" "),
      labels: [`topic-${row % 3}`],
    }));
    const { model } = await train(documents, { workers, options: { cost: 0.5 } });
    const learner = await learn({ workers });
    await learner.add(documents.map(({ text }, row) => ({ key: `${row}`, text })));
    await learner.teach(documents.map(({ labels }, row) => ({ key: `${row}`, labels })).slice(10));
    const [sorted, proposed] = await Promise.all([learner.sort(), learner.propose(2)]);
    learner.close();
    return { model: [...new Uint8Array(await crypto.subtle.digest("SHA-256", model))], sorted, proposed };
  }, workers);

test("several workers train what one does, make no request, and then stop", async ({ page, site }) => {
  await openBarePage(page, site);
  let [started, requests] = [0, 0];
  page.on("worker", () => started++);
  page.on("request", (request) => (requests += request.url().endsWith("trainer.wasm") ? 1 : 0));
  const alone = await fingerprints(page, 1);
  expect(alone.sorted.map(({ labels }) => labels[0].id)).toEqual(alone.sorted.map(({ key }) => `topic-${+key % 3}`));
  expect([started, requests]).toEqual([2, 2]);

  expect(await fingerprints(page, 3)).toEqual(alone);
  expect(started).toBeGreaterThanOrEqual(2 + 4);
  expect(requests).toBe(4);
  await expect.poll(() => page.workers().length).toBe(0);
});

declare const classifier: Pandect.Classifier;

test("a second worker joins a long batch, gives the same answers, and leaves after it", async ({ page, site }) => {
  await loadInPage(page, site, join(import.meta.dirname, "../fixtures/format-1/auto.pandect"), { workers: 2 });
  expect(page.workers()).toHaveLength(1);
  const batch = await page.evaluateHandle(() => {
    const state = { goesOn: true, answers: new Set<string>() };
    const keepAsking = async () => {
      while (state.goesOn) state.answers.add(JSON.stringify(await classifier.classify("catch quotas for cod")));
    };
    return { state, done: Promise.all([keepAsking(), keepAsking(), keepAsking()]) };
  });
  await expect.poll(() => page.workers().length).toBe(2);
  // It has answered once it has been sent more than the two files that set it up.
  await page.workers()[1].evaluate(
    () =>
      new Promise((resolve) => {
        let calls = 0;
        addEventListener("message", () => ++calls === 10 && resolve(undefined));
      }),
  );
  const answers = await batch.evaluate(async ({ state, done }) => {
    state.goesOn = false;
    await done;
    return state.answers.size;
  });
  expect(answers).toBe(1);
  await expect.poll(() => page.workers().length).toBe(1);
});
