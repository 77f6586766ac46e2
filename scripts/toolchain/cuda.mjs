import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildPreset, configure } from "./builds.mjs";
import { createEnvironment } from "./install.mjs";
import { mainPrefix, root, run } from "./shell.mjs";

const prefix = join(root, ".toolchain/cuda");

/** Adds the CUDA module and its benchmark to the native build, and installs nvcc the first time. */
export function buildCuda() {
  createEnvironment({ title: "Installing nvcc (about 700 MB, once)", file: "scripts/toolchain/cuda.yml", prefix });
  configure("native");
  run("cmake", ["build/native", "-DPANDECT_CUDA=ON", `-DCMAKE_CUDA_COMPILER=${join(prefix, "bin/nvcc")}`]);
  buildPreset("native", "pandect", "pandect_gpu", "cuda_bench");
}

/** Gathers what src/bench/cuda/kit needs on a machine that has no network: the core's libraries and its generated files. */
export function writeCudaKit() {
  buildPreset("native", "pandect_core");
  const kit = join(root, "build/cuda-kit");
  rmSync(kit, { recursive: true, force: true });
  const libraries = {
    Eigen: "eigen3/Eigen",
    flatbuffers: "flatbuffers",
    hwy: "hwy",
    nlohmann: "nlohmann",
    "xxhash.h": "xxhash.h",
  };
  for (const [name, source] of Object.entries(libraries)) {
    cpSync(join(mainPrefix, "include", source), join(kit, "include", name), { recursive: true, dereference: true });
  }
  cpSync(join(root, "build/native/generated"), join(kit, "generated"), { recursive: true });
  console.log("Take build/cuda-kit to the GPU machine with the checkout, and run scripts/cuda-bench.sh there.");
}
