#include "text/sentences.h"

#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

bool is_space(char32_t code) { return code <= ' ' || code == 0xA0; }
bool is_closer(char32_t code) { return code == ')' || code == '"' || code == U'»' || code == U'”' || code == U'’'; }

bool is_small_letter(char32_t code) {
    return (code >= 'a' && code <= 'z') || (code >= U'ß' && code <= U'ÿ') || (code >= U'ά' && code <= U'ώ') ||
           (code >= U'а' && code <= U'џ');
}

}  // namespace

std::vector<ByteRange> split_sentences(std::string_view utf8) {
    check_document_size(utf8.size());
    std::vector<ByteRange> sentences;
    ByteRange open{};
    std::size_t letters = 0;
    bool stopped = false;
    bool spaced = false;
    bool new_line = false;
    for (std::size_t at = 0; at < utf8.size();) {
        const auto begin = static_cast<std::uint32_t>(at);
        const char32_t code = next_code_point(utf8, at);
        if (is_space(code)) {
            spaced = true;
            new_line |= code == '\n';
            continue;
        }
        const bool starts = !is_small_letter(code) && (new_line || (stopped && spaced && !is_digit(code)));
        if (starts && letters >= 2) {
            sentences.push_back(open);
            letters = 0;
            open.end = 0;
        }
        open = {open.end == 0 ? begin : open.begin, static_cast<std::uint32_t>(at)};
        letters += char_info(code).kind >= CharKind::latin && !is_digit(code) ? 1 : 0;
        stopped = code == '.' || code == '!' || code == '?' || (stopped && is_closer(code));
        spaced = new_line = false;
    }
    if (letters >= 2) sentences.push_back(open);
    return sentences;
}

}  // namespace pandect
