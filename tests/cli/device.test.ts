import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { acts, assigned, expectRefusal, fixture, model, predict, succeed } from "./pandect";

const settings = readFileSync(join(import.meta.dirname, "../../build/native/CMakeCache.txt"), "utf8");
const hasCuda = /^PANDECT_CUDA:BOOL=ON$/m.test(settings);
const hasGpu = hasCuda && ["/dev/nvidiactl", "/dev/dxg"].some((path) => existsSync(path));

describe.each(["predict", "bench"])("%s", (command) => {
  const request = [command, "--model", model, "--data", acts];

  test.skipIf(hasGpu)("says whether the build lacks CUDA or the machine lacks a GPU", () => {
    expectRefusal([...request, "--device", "cuda"], hasCuda ? "no CUDA GPU was found: " : "this build has no CUDA");
  });

  test("refuses an unknown device, and a fusion on the GPU", () => {
    expectRefusal([...request, "--device", "tpu"], "tpu not in {cpu,cuda}", 2);
    expectRefusal(
      [...request, "--device", "cuda", "--fuse", fixture("format-1/transformer.pandect")],
      "--fuse needs a transformer",
      2,
    );
  });
});

test.skipIf(hasGpu)("train says so too, and does not use the CPU instead", () => {
  const out = join(tmpdir(), `pandect-never-${process.pid}.pandect`);
  const request = ["train", "--data", acts, "--out", out, "--device", "cuda"];
  expectRefusal(request, hasCuda ? "no CUDA GPU was found: " : "this build has no CUDA");
  expectRefusal([...request, "--method", "cnn"], "--device is not for a network", 2);
  expect(existsSync(out)).toBe(false);
});

test("the CPU is the default", () => {
  expect(predict(model, "--data", acts, "--device", "cpu")).toEqual(predict(model, "--data", acts));
});

describe.runIf(hasGpu)("on a GPU", () => {
  test.each(["auto", "svm", "svm-one-vs-one", "logistic", "parabel", "bonsai"])("%s predicts as on the CPU", (name) => {
    const file = fixture(`format-1/${name}.pandect`);
    const expected = predict(file, "--data", acts);
    const rows = predict(file, "--data", acts, "--device", "cuda");
    expect(rows.map(assigned)).toEqual(expected.map(assigned));
    expect(rows.map((row) => row.labels.map((label) => label.score))).toEqual(
      expected.map((row) => row.labels.map((label) => expect.closeTo(label.score, 3) as number)),
    );
  });

  test("bench names the GPU", () => {
    const { stdout } = succeed(["bench", "--model", model, "--data", acts, "--device", "cuda", "--seconds", "0"]);
    expect(JSON.parse(stdout)).toMatchObject({ device: "cuda", gpu: expect.any(String) as string });
  });

  test("other methods are refused", () => {
    const request = ["predict", "--model", fixture("format-1/knn.pandect"), "--data", acts, "--device", "cuda"];
    expectRefusal(request, "knn.pandect: CUDA runs auto, svm, logistic, parabel and bonsai models");
  });
});
