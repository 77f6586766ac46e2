import { addFiles } from "../batch/run.js";
import { announce } from "../notices.js";
import { go, route } from "../route.js";
import { isModelFile, openModelFile } from "../schemes/own.js";
import { addExamples } from "../training/examples.js";
import { withChosenOptions } from "./options.js";
import type { Picked } from "./picked.js";

/** Opens the models among these files. The rest are examples in the training view, and documents anywhere else. */
export function receive(files: Picked[]): void {
  if (files.length === 0) announce("Nothing was added", "The folder holds no files.");
  const { models = [], others } = Object.groupBy(files, ({ file, path }) =>
    // A model that merely lies in a folder of documents must not change the filing scheme.
    isModelFile(file) && path === file.name ? "models" : "others",
  );
  for (const { file } of models) void openModelFile(file);
  if (!others) return;
  if (route.value === "train") {
    addExamples(withChosenOptions(others));
  } else {
    addFiles(withChosenOptions(others));
    go("documents");
  }
}
