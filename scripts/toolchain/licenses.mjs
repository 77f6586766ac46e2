// The licence texts of what is compiled into Pandect or shipped with it. Vite gathers those of npm's packages.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Failure, filesUnder, mainPrefix, ocrPrefix, root } from "./shell.mjs";

/** @typedef {{ name: string, version: string, license: string, depends: string[], files: string[], extracted_package_dir: string }} Package */

const kept = relative(root, join(mainPrefix, "share/package-licenses"));

// ICU's licence is that of the Unicode data in the core's tables.
const inCore = ["eigen", "flatbuffers", "libhwy", "xxhash", "nlohmann_json", "rapidjson", "icu", "libboost-headers"];
const inProgram = ["cli11", "cpp-httplib", "indicators", "libparquet"];
const linked = ["libarchive", "libdeflate", "libiconv", "libxml2-16", "libzlib"];

/** What the WebAssembly build of Tesseract has compiled in. Its languages' models are under Tesseract's licence. */
const inOcr = ["tesseract", "leptonica", "giflib", "libjpeg-turbo", "libpng", "libtiff", "libwebp-base", "libzlib"];

/** @returns {Package[]} */
function installedPackages(prefix = mainPrefix) {
  const records = join(prefix, "conda-meta");
  const names = readdirSync(records).filter((name) => name.endsWith(".json"));
  return names.map((name) => JSON.parse(readFileSync(join(records, name), "utf8")));
}

/** Conda leaves a package's licences in its cache, which may be emptied at any time. */
export function keepLicenses(prefix = mainPrefix) {
  for (const { name, extracted_package_dir: folder } of installedPackages(prefix)) {
    const texts = join(folder, "info/licenses");
    if (existsSync(texts)) cpSync(texts, join(prefix, "share/package-licenses", name), { recursive: true });
  }
}

/**
 * @param {string} title
 * @param {string[]} paths Of files and folders, from the root.
 */
function licenseSection(title, paths) {
  const texts = filesUnder(paths).map((file) => readFileSync(join(root, file), "utf8").trimEnd());
  if (texts.length === 0) throw new Failure(`The licence of ${title} is missing. Delete .toolchain, and build again.`);
  return `## ${title}\n\n${[...new Set(texts)].join("\n\n---\n\n")}\n\n`;
}

/** Writes build/licenses, which goes into the npm package, the site and the installed program. */
export function writeLicenses() {
  const packages = new Map(installedPackages().map((found) => [found.name, found]));
  /** @param {string} name */
  const section = (name) => {
    const { version, license } = packages.get(name) ?? {};
    return licenseSection(`${name} ${version} (${license})`, [join(kept, name)]);
  };
  const loaded = new Set(linked);
  for (const name of loaded) {
    for (const need of packages.get(name)?.depends ?? []) loaded.add(need.replace(/ .*/, ""));
  }
  const withTexts = [...loaded].filter((name) => existsSync(join(root, kept, name)));
  const toolchain = relative(root, mainPrefix);
  const runtime = `${toolchain}/lib/emscripten-${packages.get("emscripten")?.version}/system/lib`;
  const llvm = ["libcxx", "libcxxabi", "libunwind", "compiler-rt"].map((part) => `${runtime}/${part}/LICENSE.TXT`);

  const ofPdfium = /pypdfium2-[^/]*\/licenses\/(BUILD_LICENSES\/(all_except_musl\/)?[^/]+|LICENSES\/Apache[^/]+)$/;
  const pdfium = licenseSection(
    "PDFium, and the libraries in it",
    (packages.get("pypdfium2")?.files ?? []).filter((file) => ofPdfium.test(file)).map((file) => join(toolchain, file)),
  );
  const ofOcr = relative(root, join(ocrPrefix, "share/package-licenses"));

  const files = {
    "pdfium.md": [pdfium],
    "ocr.md": inOcr.map((name) => licenseSection(`${name}, for OCR`, [join(ofOcr, name)])),
    "wasm.md": [
      ...[...inCore, "emscripten"].map(section),
      licenseSection("musl, in Emscripten's runtime", [`${runtime}/libc/musl/COPYRIGHT`]),
      licenseSection("LLVM's libraries, in Emscripten's runtime", llvm),
    ],
    "onnx-runtime.md": [licenseSection("ONNX Runtime, and the libraries in it", [join(kept, "onnxruntime-cpp")])],
    "native.md": [
      ...[...new Set([...inCore, ...inProgram, ...withTexts])].map(section),
      pdfium,
      licenseSection("GCC's runtime libraries", [`${toolchain}/share/licenses/gcc`]),
    ],
  };
  const opening =
    "# Licences\n\nThese libraries come from conda-forge, where each one's recipe says how to get its source.\n\n";
  mkdirSync(join(root, "build/licenses"), { recursive: true });
  for (const [name, sections] of Object.entries(files)) {
    writeFileSync(join(root, "build/licenses", name), opening + sections.join(""));
  }
}
