// The program that reads files for Pandect, one at a time: see files/reader_process.h.
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>

#include "files/reader_channel.h"
#include "files/reader_program/shared_pdfium.h"
#include "files/reader_program/tesseract.h"
#include "files/text_libraries.h"
#include "formats/documents/read_file.h"

namespace pandect {
namespace {

std::filesystem::path beside_program(const char* name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

class AllLibraries final : public TextLibraries {
public:
    explicit AllLibraries(const ReaderChannel& channel) : channel_(channel) {}

    Pdfium& pdfium() override {
        if (!pdfium_) pdfium_.emplace(beside_program("libpdfium.so"));
        return *pdfium_;
    }

    std::vector<std::string> ocr_languages() override { return tesseract().languages(); }

    std::string recognise(const Picture& picture, const std::string& languages) override {
        return tesseract().recognise(picture, languages);
    }

    void limit_memory(std::uint64_t bytes) override {
        std::uint64_t pages = 0;
        std::ifstream counts("/proc/self/statm");
        // The sixth is that of data.
        for (int column = 0; column < 6; ++column) counts >> pages;
        rlimit limit{};
        getrlimit(RLIMIT_DATA, &limit);
        limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, pages * static_cast<std::uint64_t>(getpagesize()) + bytes);
        setrlimit(RLIMIT_DATA, &limit);
    }

    void report_progress(std::size_t pages_done, std::size_t pages, bool is_ocr) override {
        // Beside OCR, the other pages take no time.
        channel_.send_sign_of_life(is_ocr ? static_cast<double>(pages_done) / static_cast<double>(pages) : 0);
    }

private:
    Tesseract& tesseract() {
        limit_memory(limits::reader_memory);
        if (!tesseract_) tesseract_.emplace(beside_program("libtesseract.so"));
        return *tesseract_;
    }

    const ReaderChannel& channel_;
    std::optional<SharedPdfium> pdfium_;
    std::optional<Tesseract> tesseract_;
};

void answer(const ReaderChannel& channel, AllLibraries& libraries) {
    libraries.limit_memory(limits::reader_memory);
    const ReaderRequest request = channel.receive_request();
    const std::string bytes = channel.receive();
    const FileReading reading = read_file(bytes, request.extension, request.options, libraries, request.allowance);
    libraries.limit_memory(limits::reader_memory);
    channel.send(reading);
    for (const Part& part : reading.parts) {
        std::string own;
        std::string failure;
        try {
            own = part.unpack();
        } catch (const Error& error) {
            failure = error.what();
        }
        channel.send(failure);
        channel.send(own);
    }
}

}  // namespace
}  // namespace pandect

int main() try {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A crash must not leave the document on disk in a core dump.
    prctl(PR_SET_DUMPABLE, 0);
    const pandect::ReaderChannel channel(pandect::reader_descriptor);
    pandect::AllLibraries libraries(channel);
    while (true) pandect::answer(channel, libraries);
} catch (...) {
    return 1;
}
