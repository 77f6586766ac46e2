import { expect } from "@playwright/test";
import { taxes } from "./acts.js";
import { test } from "./site.js";
import { assigned, breakWorker, documentBox, open } from "./user.js";

const model = "models/topics.pandect";
const signInPage = { body: "<!doctype html><p>Sign in", type: "text/html" };

test.beforeEach(({ site }) => site.offer("topics"));

test("a web page in place of the model is named, and trying again keeps the text", async ({ page, site }) => {
  site.replaced.set(model, signInPage);
  await page.goto(`${site.url}#paste`);
  await expect(page.getByRole("alert")).toContainText(`${site.url}${model}: the server answered with a web page`);

  await documentBox(page).fill(taxes);
  site.offer("topics");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(assigned(page)).toContainText("taxation");
});

test("the core's refusal of a damaged model reaches the user", async ({ page, site, madeUpModel }) => {
  site.replaced.set(model, { body: madeUpModel.subarray(0, -1) });
  await page.goto(`${site.url}#paste`);
  await expect(page.getByRole("alert")).toContainText(`${site.url}${model}: the model is damaged`);
});

for (const [fault, file, cause] of [
  ["a web page", signInPage, "this is not a list of models"],
  ["without a size", { body: '[{"file": "a", "title": "A"}]' }, "this is not a list of models"],
  ["empty", { body: "[]" }, "the list of models is empty"],
] as const) {
  test(`a manifest that is ${fault} is named`, async ({ page, site }) => {
    site.replaced.set("models.json", file);
    await page.goto(`${site.url}#paste`);
    await expect(page.getByRole("alert")).toContainText(`${site.url}models.json: ${cause}`);
  });
}

test("a worker that crashes during a call rejects it, and the page recovers", async ({ page, site }) => {
  await open(page, site);
  await breakWorker(page.workers()[0]);
  await documentBox(page).fill(taxes);
  await expect(page.getByRole("alert")).toContainText(/worker crashed.*out of order/);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(assigned(page)).toContainText("taxation");
});
