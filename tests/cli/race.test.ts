import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runPeers } from "../../scripts/toolchain/python.mjs";

const root = join(import.meta.dirname, "../..");

test.runIf(process.platform === "linux")(
  "a small race has a row for each contestant, and ratios to auto",
  { timeout: 900_000 },
  () => {
    const folder = mkdtempSync(join(tmpdir(), "pandect-race-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const madeUp = (documents: number, seed: number) => {
      const file = join(folder, `${seed}.jsonl`);
      writeFileSync(
        file,
        execFileSync(join(root, "build/native/bench_helper"), ["make-up", documents, 20, 60, seed].map(String)),
      );
      return file;
    };
    const labels = join(folder, "labels.tsv");
    writeFileSync(labels, `id\tname\n${Array.from({ length: 20 }, (_, id) => `${id}\tTopic ${id}\n`).join("")}`);
    const entries = ["auto", "auto-names", "bonsai", "pecos"];
    const options = [
      "--labels",
      labels,
      "--out",
      folder,
      "--threads",
      "1",
      "--turns",
      "2",
      "--only",
      ...entries,
      "text",
    ];
    runPeers([join(root, "scripts/bench/race.py"), madeUp(400, 0), madeUp(50, 1), ...options]);

    const { rows } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8")) as {
      rows: Record<string, Record<string, number>>;
    };
    for (const name of entries) {
      expect(rows[name], name).not.toHaveProperty("failure");
      // Guessing the commonest five labels gets about half.
      expect(rows[name]["rp@5"], name).toBeGreaterThan(70);
    }
    const table = readFileSync(join(folder, "results.md"), "utf8");
    expect(table).toMatch(/^\| Pandect auto \| [\d.]+ \| [\d.]+ s \|/m);
    expect(table).toMatch(/^\| PECOS XR-Linear \| [\d.]+ \| [\d.]+ s \([\d.]+x\)/m);
    expect(table).toContain("`pandect predict` with auto");
  },
);
