import { expect, type Page } from "@playwright/test";
import { corpus, jsonLines } from "../package/models.js";
import { serve } from "../package/server.js";
import { fishing, threeFormats } from "./acts.js";
import { test } from "./site.js";
import { assigned, button, documentBox, drop, expectBatch, goTo, open, trainOn, whenKeptOffline } from "./user.js";

/** A second origin, which counts what reaches it. */
async function otherHost() {
  const reached: string[] = [];
  const server = await serve((request, response) => {
    reached.push(request.url!);
    response.end();
  });
  return { ...server, reached };
}

const attempt = (url: string) =>
  fetch(url, { mode: "no-cors" }).then(
    () => "sent",
    () => "blocked",
  );

for (const serviceWorkers of ["allow", "block"] as const) {
  test.describe(`where the browser would ${serviceWorkers} a service worker`, () => {
    test.use({ serviceWorkers });

    test("pasted text makes no request after loading, whatever script it is in", async ({ page, context, site }) => {
      await open(page, site);
      await page.getByText(serviceWorkers === "allow" ? "Ready to work offline" : "needs a connection").waitFor();
      const whileLoading = [...site.requests];
      const later: string[] = [];
      context.on("request", (request) => later.push(request.url()));

      await button(page, "Fishing ban").click();
      await expect(assigned(page)).toBeVisible();
      await page.getByLabel("Names").selectOption("el");
      await expect(assigned(page)).toContainText(/[α-ω]/);
      await documentBox(page).fill("Νόμος ἀρχῇ закон Łódź luật");
      await expect(page.getByRole("status")).toContainText("of 5 words");
      await button(page, "See why, and correct").click();
      await expect(page.getByText("of 5 words")).toBeVisible();
      await page.evaluate(() => document.fonts.ready);

      expect(later).toEqual([]);
      expect(site.requests).toEqual(whileLoading);
    });
  });
}

test("reading files and training ask no host for anything", async ({ page, site, disk }) => {
  const other = await otherHost();
  const links = (origin: string) =>
    `<link rel="stylesheet" href="${origin}a.css"><img src="${origin}a.png"><script src="${origin}a.js"></script>`;
  const linking = `<!doctype html>${links(`${other.origin}/`)}${links(site.url)}<p>${fishing}`;
  site.offer("topics");
  await open(page, site);
  await whenKeptOffline(page);
  const whileLoading = [...site.requests];

  await drop(page, disk.save({ ...(await threeFormats()), "linking.html": linking }));
  await expectBatch(page, "4 to review");
  await button(page, "linking.html").click();
  await expect(page.getByRole("region", { name: "The document's text" })).toHaveText(fishing);
  await trainOn(page, disk.save({ "examples.jsonl": jsonLines(corpus()) }));

  expect(site.requests).toEqual(whileLoading);
  expect(other.reached).toEqual([]);
  other.close();
});

/** Keeps workers from ending, so that a short-lived one can be looked into. */
const keepWorkers = (page: Page) =>
  page.addInitScript(() => {
    Worker.prototype.terminate = () => undefined;
  });

test("the policy keeps the page and each of its workers from another origin", async ({ page, site, disk }) => {
  const other = await otherHost();
  site.offer("topics");
  await keepWorkers(page);
  await open(page, site);
  await drop(page, disk.save(await threeFormats()));
  await expectBatch(page, "3 to review");
  await trainOn(page, disk.save({ "examples.jsonl": jsonLines(corpus()) }));

  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  const roles = ["classifier", "document reader", "text reader", "trainer"];
  expect(new Set(names)).toEqual(new Set(roles.map((role) => `pandect ${role}`)));
  for (const scope of [page, ...page.workers()]) {
    expect(await scope.evaluate(attempt, `${site.url}models.json`)).toBe("sent");
    expect(await scope.evaluate(attempt, other.origin)).toBe("blocked");
  }
  expect(other.reached).toEqual([]);
  other.close();
});

test("once the page is kept offline, not even its own host can be sent anything", async ({ page, site }) => {
  site.offer("topics");
  await open(page, site);
  await whenKeptOffline(page);
  await goTo(page, "Privacy");
  const whileLoading = [...site.requests];
  expect(await page.evaluate(attempt, `${site.url}?words`)).toBe("blocked");
  expect(await page.evaluate(attempt, `${site.url}models.json?words`)).toBe("blocked");
  expect(site.requests).toEqual(whileLoading);
});
