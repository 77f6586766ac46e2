#pragma once

#include <array>

#include "files/reader_program/shared_library.h"
#include "formats/pdf/pdfium.h"

namespace pandect {

class SharedPdfium final : public Pdfium {
public:
    explicit SharedPdfium(const std::string& path) : library_(path) {
        if (!library_) throw Error("the PDF reader cannot be loaded: " + path);
        // With no folders of fonts, a text is measured as it is in a browser, whatever this machine has.
        static const std::array<const char*, 1> no_folders{};
        const struct {
            int version;
            const char* const* font_folders;
            std::array<void*, 8> unused;
        } settings{2, no_folders.data(), {}};
        library_.call<void>("FPDF_InitLibraryWithConfig", &settings);
    }

    Owned lend(std::string_view bytes) override {
        const auto copy = std::make_shared<std::string>(bytes);
        return {reinterpret_cast<Handle>(copy->data()), [copy](Handle) {}};
    }

    std::string copy_of(Handle start, std::size_t size) override {
        return {reinterpret_cast<const char*>(start), size};
    }

private:
    void* find(const char* name) override { return library_.find(name); }

    SharedLibrary library_;
};

}  // namespace pandect
