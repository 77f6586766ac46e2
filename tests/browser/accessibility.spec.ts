import { corpus, jsonLines } from "../package/models.js";
import { fishing, taxes } from "./acts.js";
import { expectAccessible } from "./axe.js";
import { test } from "./site.js";
import { assigned, button, documentBox, drop, expectBatch, goTo, open, trainOn } from "./user.js";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
] as const) {
  test(`axe finds nothing in any view, ${colorScheme} and ${width} pixels wide`, async ({ page, site, disk }) => {
    site.offer("A filing scheme with a title far longer than any phone is wide, in any font", "second");
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await open(page, site);
    await documentBox(page).fill("tag element attribute bracket script");
    await assigned(page).waitFor();
    await expectAccessible(page, "pasted text");

    await drop(page, disk.save({ "both.txt": `${fishing} ${taxes}`, "photo.png": "", "cake.txt": "Whisk three eggs" }));
    await expectBatch(page, "1 failed");
    await expectAccessible(page, "the table");
    await button(page, "both.txt").click();
    await page.locator("mark").first().waitFor();
    await button(page, "Reject taxation").click();
    await page.getByRole("combobox", { name: "Add a topic" }).click();
    await expectAccessible(page, "a review");

    await trainOn(page, disk.save({ "examples.jsonl": jsonLines([...corpus(), { text: "wine", labels: ["wine"] }]) }));
    await expectAccessible(page, "training");
    await goTo(page, "Model");
    await page.getByLabel("Search the model's words").waitFor();
    await expectAccessible(page, "the model");
    await goTo(page, "Privacy");
    await expectAccessible(page, "privacy");
    await button(page, "Erase everything").click();
    await expectAccessible(page, "a question");
  });
}
