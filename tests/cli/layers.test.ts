import { expect, test } from "vitest";
import { misplacedIncludes } from "../../scripts/toolchain/layers.mjs";

test.each([
  ["src/model/training.cpp", '#include "methods/method.h"\n#include "model/model.h"\n#include <Eigen/Core>', 0],
  ["src/cli/train.cpp", '#include "api/training.h"\n#include "cli/terminal.h"', 0],
  ["src/methods/linear/svm.cpp", '#include "model/model.h"', 1],
  ["src/wasm/core.cpp", '#include "model/model.h"\n#include <base/error.h>', 2],
  ["src/python/module.cpp", '#include "cli/terminal.h"', 1],
  ["src/base/error.h", '#include "../text/words.h"', 1],
  ["src/misc/new.cpp", "", 1],
])("the order of folders judges %s", (file, code, faults) => {
  expect(misplacedIncludes(file, code)).toHaveLength(faults);
});
