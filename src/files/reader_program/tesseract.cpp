#include "files/reader_program/tesseract.h"

#include <cstdlib>
#include <filesystem>
#include <memory>

namespace pandect {
namespace {

SharedLibrary open_tesseract(const std::string& path) {
    // Each core has a reader of its own already.
    setenv("OMP_THREAD_LIMIT", "1", 1);
    if (const char* named = std::getenv("PANDECT_TESSERACT"); named != nullptr && *named != 0)
        return SharedLibrary(named);
    std::error_code unreadable;
    return SharedLibrary(std::filesystem::exists(path, unreadable) ? std::filesystem::canonical(path).string()
                                                                   : "libtesseract.so.5");
}

}  // namespace

Tesseract::Tesseract(const std::string& path) : library_(open_tesseract(path)) {
    if (!library_) return;
    void* engine = library_.call<void*>("TessBaseAPICreate");
    // This finds the folder of languages, even where it fails for want of English.
    library_.call<int>("TessBaseAPIInit2", engine, static_cast<const char*>(nullptr), "eng", 1);
    char** names = library_.call<char**>("TessBaseAPIGetAvailableLanguagesAsVector", engine);
    for (char** name = names; *name != nullptr; ++name) languages_.emplace_back(*name);
    library_.call<void>("TessDeleteTextArray", names);
    library_.call<void>("TessBaseAPIDelete", engine);
}

void* Tesseract::engine_for(const std::string& languages) {
    constexpr int neural_only = 1;
    constexpr int find_columns = 3;
    constexpr std::size_t most_engines = 6;
    if (const auto found = engines_.find(languages); found != engines_.end()) return found->second;
    if (engines_.size() == most_engines)
        library_.call<void>("TessBaseAPIDelete", engines_.extract(engines_.begin()).mapped());
    void* engine = library_.call<void*>("TessBaseAPICreate");
    if (library_.call<int>("TessBaseAPIInit2", engine, static_cast<const char*>(nullptr), languages.c_str(),
                           neural_only) != 0) {
        library_.call<void>("TessBaseAPIDelete", engine);
        throw Error("Tesseract cannot load " + languages);
    }
    library_.call<void>("TessBaseAPISetPageSegMode", engine, find_columns);
    return engines_[languages] = engine;
}

std::string Tesseract::recognise(const Picture& picture, const std::string& languages) {
    void* engine = engine_for(languages);
    const auto owned = [&](void* pixels) {
        if (pixels == nullptr) throw Error("the image is damaged, or is too large");
        return std::shared_ptr<void>(pixels, [&](void* own) { library_.call<void>("pixDestroy", &own); });
    };
    std::shared_ptr<void> image = owned(library_.call<void*>("pixReadMem", picture.file.data(), picture.file.size()));
    if (picture.quarter_turns != 0)
        image = owned(library_.call<void*>("pixRotateOrth", image.get(), picture.quarter_turns));
    library_.call<void>("TessBaseAPISetImage2", engine, image.get());
    if (picture.dots_per_inch != 0)
        library_.call<void>("TessBaseAPISetSourceResolution", engine, picture.dots_per_inch);
    char* table = library_.call<char*>("TessBaseAPIGetTsvText", engine, 0);
    std::string words = table == nullptr ? "" : table;
    library_.call<void>("TessDeleteText", table);
    library_.call<void>("TessBaseAPIClear", engine);
    return words;
}

}  // namespace pandect
