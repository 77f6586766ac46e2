#include "formats/documents/images.h"

#include <set>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

/// A TIFF is a chain of pages, of which Tesseract reads the first. So each is put first in its turn.
class TiffChain {
public:
    explicit TiffChain(std::string_view bytes) : bytes_(bytes) {}

    std::vector<std::size_t> pages() const {
        std::vector<std::size_t> starts;
        std::set<std::size_t> seen;
        for (std::size_t start = number_at(4, 4); start != 0 && seen.insert(start).second;) {
            if (starts.size() == limits::pages)
                throw Error("the image has more than the limit of " + counted(limits::pages, "page"));
            starts.push_back(start);
            start = number_at(std::uint64_t{start} + 2 + std::uint64_t{12} * number_at(start, 2), 4);
        }
        return starts;
    }

    std::string_view starting_at(std::size_t start) {
        for (std::size_t place = 0; place < 4; ++place)
            bytes_[4 + place] = static_cast<char>(start >> shift_of(place, 4));
        return bytes_;
    }

private:
    std::size_t shift_of(std::size_t place, std::size_t size) const {
        return 8 * (bytes_[0] == 'I' ? place : size - 1 - place);
    }

    std::uint32_t number_at(std::uint64_t at, std::size_t size) const {
        if (at + size > bytes_.size()) throw Error("the file is damaged or cut short");
        std::uint32_t number = 0;
        for (std::size_t place = 0; place < size; ++place) {
            number |= std::uint32_t{static_cast<std::uint8_t>(bytes_[at + place])} << shift_of(place, size);
        }
        return number;
    }

    std::string bytes_;
};

struct PixelSize {
    std::uint64_t width;
    std::uint64_t height;
};

std::optional<PixelSize> pixel_size_of(std::string_view image) {
    const auto byte = [&](std::size_t at) -> std::uint64_t {
        return at < image.size() ? static_cast<std::uint8_t>(image[at]) : 0;
    };
    const auto two = [&](std::size_t at) { return byte(at) << 8 | byte(at + 1); };
    if (image.starts_with("\x89PNG")) return PixelSize{two(16) << 16 | two(18), two(20) << 16 | two(22)};
    if (image.starts_with("GIF")) return PixelSize{byte(7) << 8 | byte(6), byte(9) << 8 | byte(8)};
    for (std::size_t at = 2; image.starts_with("\xFF\xD8") && byte(at) == 0xFF; at += 2 + two(at + 2)) {
        const bool starts_frame = byte(at + 1) >= 0xC0 && byte(at + 1) <= 0xC2;
        if (starts_frame) return PixelSize{two(at + 7), two(at + 5)};
    }
    return std::nullopt;
}

}  // namespace

bool may_be_scan(std::string_view image) {
    constexpr std::uint64_t least_side = 600;
    const std::optional<PixelSize> size = pixel_size_of(image);
    return !size || std::min(size->width, size->height) >= least_side;
}

PagedText text_of_image(std::string_view bytes, FileInHand& file) {
    if (const auto size = pixel_size_of(bytes); size && size->width * size->height > limits::pixels) {
        throw Error("the image has more than the limit of " + counted(limits::pixels, "pixel"));
    }
    std::vector<TextPage> pages;
    const auto add = [&](const std::function<Picture()>& picture) {
        pages.push_back(file.scans.read(picture).value_or(TextPage()));
    };
    if (bytes.starts_with("II") || bytes.starts_with("MM")) {
        TiffChain tiff(bytes);
        const std::vector<std::size_t> starts = tiff.pages();
        file.scans.expect(starts.size());
        for (const std::size_t start : starts) add([&] { return Picture{tiff.starting_at(start)}; });
    } else {
        file.scans.expect(1);
        add([&] { return Picture{bytes}; });
    }
    return join_pages(std::move(pages));
}

}  // namespace pandect
