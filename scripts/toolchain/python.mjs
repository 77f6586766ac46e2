import { join } from "node:path";
import { createEnvironment } from "./install.mjs";
import { root, run } from "./shell.mjs";

/**
 * Gives a function that runs a Python of the project's own, and installs it and its packages the first time.
 * @param {{ title: string, name: string, requirements: string, file?: string }} environment
 * @returns {(args: string[], folder?: string) => void} Relative paths start in `folder`.
 */
function pythonWith({ title, name, requirements, file = "scripts/toolchain/python.yml" }) {
  const prefix = join(root, ".toolchain", name);
  const python = join(prefix, "bin/python");
  return (args, folder) => {
    createEnvironment({ title, file, prefix, otherInputs: [requirements] }, () => {
      run(python, [
        "-s",
        "-m",
        "pip",
        "install",
        "--quiet",
        "--root-user-action=ignore",
        "--requirement",
        requirements,
      ]);
    });
    // Without -s, packages in the user's home folder would shadow the pinned ones.
    run(python, ["-s", ...args], folder);
  };
}

export const runPython = pythonWith({
  title: "Installing Python and PyTorch (1 to 6 GB, once)",
  name: "python",
  requirements: "scripts/toolchain/python-requirements.txt",
});

export const runWheelTools = pythonWith({
  title: "Installing what builds the Python package (once)",
  name: "wheel",
  requirements: "scripts/toolchain/wheel-requirements.txt",
  file: "scripts/toolchain/wheel.yml",
});

export const runScikitLearn = pythonWith({
  title: "Installing Python and scikit-learn (once)",
  name: "scikit-learn",
  requirements: "scripts/bench/requirements.txt",
});

export const runPeers = pythonWith({
  title: "Installing Python for the race (once)",
  name: "peers",
  requirements: "scripts/bench/racing/requirements.txt",
});

export const runAsreview = pythonWith({
  title: "Installing Python and ASReview (once)",
  name: "asreview",
  requirements: "scripts/bench/asreview-requirements.txt",
});
