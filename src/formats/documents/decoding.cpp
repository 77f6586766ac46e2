#include "formats/documents/decoding.h"

#include <array>

#include "base/error.h"
#include "base/strings.h"
#include "formats/blocks.h"
#include "formats/page_text.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// Browsers and mail programs mean the larger encoding by these names, and iconv does not.
std::string name_in_use(std::string_view stated) {
    constexpr std::array<std::array<std::string_view, 2>, 7> aliases{{
        {"iso-8859-1 iso8859-1 latin1 us-ascii ascii", "windows-1252"},
        {"iso-8859-9", "windows-1254"},
        {"iso-8859-8-i", "iso-8859-8"},
        {"gb2312", "gbk"},
        {"ks_c_5601-1987", "euc-kr"},
        {"utf8", "utf-8"},
        {"unicode", "utf-16le"},
    }};
    std::string lower = ascii_lower(trim(stated));
    for (const auto& [names, meant] : aliases) {
        if (is_listed(lower, names)) return std::string(meant);
    }
    return lower;
}

/// The name after `key` and an equals sign, in a tag.
std::string_view value_in_tag(std::string_view tag, std::string_view key) {
    const std::size_t at = tag.find(key);
    if (at == tag.npos) return {};
    const std::vector<std::string_view> words = tokens_of(tag.substr(at + key.size()), "= \t\r\n\"';/?");
    return words.empty() ? "" : words[0];
}

std::string stated_in_markup(std::string_view bytes) {
    // Word's pages have long prologues.
    const std::string opening = ascii_lower(bytes.substr(0, 8192));
    for (std::size_t at = 0; (at = opening.find('<', at)) != opening.npos; ++at) {
        const std::string_view tag = std::string_view(opening).substr(at, opening.find('>', at) - at);
        if (!tag.starts_with("<meta") && !tag.starts_with("<?xml")) continue;
        const std::string_view name = value_in_tag(tag, tag.starts_with("<meta") ? "charset" : "encoding");
        // A declaration that could be read as it stands is not in UTF-16, whatever it says.
        if (!name.empty() && !name_in_use(name).starts_with("utf-16")) return std::string(name);
    }
    return {};
}

}  // namespace

std::string decode_stated(std::string bytes, std::string_view stated, FileInHand& file) {
    const std::string encoding = name_in_use(stated);
    // Programs that convert a file to UTF-8 leave its declaration as it was. The other encodings need escapes or zeros.
    const bool is_plain = is_utf8(bytes) && bytes.find_first_of(std::string_view("\x1B\0", 2)) == bytes.npos;
    if (!encoding.empty() && is_plain && !encoding.starts_with("utf-16"))
        return file.libraries.decode(std::move(bytes), {});
    if (encoding.empty() || encoding == "utf-8") return file.libraries.decode(std::move(bytes), file.options.encoding);
    try {
        return file.libraries.decode(std::move(bytes), encoding);
    } catch (const Error&) {
        throw Error("the file says that it is in " + to_utf8(code_points(encoding.substr(0, 40))) +
                    ", and cannot be read so; save it as UTF-8");
    }
}

std::string decode_name(std::string_view bytes, std::string_view stated, FileInHand& file) {
    if (stated.empty() && is_utf8(bytes)) return std::string(bytes);
    try {
        return decode_stated(std::string(bytes), stated, file);
    } catch (const Error&) {
        return to_utf8(code_points(bytes));
    }
}

std::string text_of_page(std::string bytes, FileInHand& file, std::string_view stated) {
    const std::string encoding = stated.empty() ? stated_in_markup(bytes) : std::string(stated);
    return text_of_decoded_page(decode_stated(std::move(bytes), encoding, file), file.libraries);
}

std::string text_of_decoded_page(std::string_view utf8, Libraries& libraries) {
    PageText page;
    libraries.parse_html(utf8, page);
    return page.text();
}

std::string decode_xml(std::string bytes, FileInHand& file) {
    // XML that says nothing is UTF-8, which needs no copying.
    if (is_utf8(bytes) && bytes.find('\0') == bytes.npos) return bytes;
    const std::string encoding = stated_in_markup(std::string_view(bytes).substr(0, bytes.find('>')));
    return decode_stated(std::move(bytes), encoding, file);
}

}  // namespace pandect
