#include <random>

#include "any_document.h"
#include "files/file_input.h"
#include "support.h"
#include "text/unicode.h"

namespace pandect {
namespace {

std::vector<std::string> seed_documents() {
    std::vector<std::string> seeds;
    for (const char* name : {"forwarded.eml", "act.xml", "two-pages.tif", "rents.xlsx", "lease.odt", "rents.ods"}) {
        const std::string bytes =
            read_bytes(file_blocks(std::string(PANDECT_FIXTURES "/documents/") + name), limits::mebibyte);
        seeds.push_back(bytes);
        for (const ZipEntry& entry : bytes.starts_with("PK") ? zip_entries(bytes) : std::vector<ZipEntry>()) {
            if (entry.name == "content.xml") seeds.push_back(entry.unpack());
        }
    }
    return seeds;
}

TEST(Documents, ADamagedFileIsReadOrRefused) {
    std::mt19937 lot(17);
    for (const std::string& seed : seed_documents()) {
        for (int trial = 0; trial < 15; ++trial) {
            std::string bytes = seed.substr(0, trial % 5 == 0 ? 1 + lot() % seed.size() : seed.size());
            for (int change = 0; change < 3; ++change) bytes[lot() % bytes.size()] = static_cast<char>(lot());
            EXPECT_NO_THROW(any_document::read_every_way(bytes));
        }
    }
}

TEST(Documents, LayingOutAPageLosesNoLetterAndAddsNone) {
    std::mt19937 lot(4);
    for (int trial = 0; trial < 50; ++trial) {
        std::vector<Glyph> glyphs;
        std::size_t letters = 0;
        for (unsigned y = 100; y < 200; y += 12) {
            for (std::size_t x = 20; x < 560; x += lot() % 40 == 0 ? 30 : 5 + lot() % 3) {
                const auto code = static_cast<char32_t>(lot() % 9 == 0 ? U'א' : U'a' + lot() % 26);
                glyphs.push_back({code, static_cast<float>(x), static_cast<float>(x + 5), static_cast<float>(y), 10});
                ++letters;
            }
        }
        EXPECT_EQ(count_letters(join_pages({lay_out(glyphs, 595, 842)}).text), letters);
    }
}

}  // namespace
}  // namespace pandect
