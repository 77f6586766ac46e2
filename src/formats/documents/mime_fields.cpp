#include "formats/documents/mime_fields.h"

#include <boost/beast/core/detail/base64.hpp>
#include <charconv>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "formats/documents/decoding.h"

namespace pandect {
namespace {

std::string from_base64(std::string_view text) {
    namespace base64 = boost::beast::detail::base64;
    std::string bytes;
    // Some programs pad each line, and the decoder stops at padding and at a line's end.
    for (const std::string_view padded : tokens_of(text, "=")) {
        std::string digits(padded);
        std::erase_if(digits, [](char sign) { return base64::get_inverse()[static_cast<unsigned char>(sign)] == -1; });
        const std::size_t before = bytes.size();
        bytes.resize(before + digits.size());
        bytes.resize(before + base64::decode(bytes.data() + before, digits.data(), digits.size()).first);
    }
    return bytes;
}

/// `escape` and two hexadecimal digits stand for a byte. At a line's end it joins the next line.
std::string from_escaped(std::string_view text, char escape) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at];
        if (text[at] == escape) {
            const std::size_t next = text.find_first_not_of(" \t\r", at + 1);
            if (next == text.npos) break;
            if (text[next] == '\n') {
                at = next;
                continue;
            }
            const char* digits = text.data() + at + 1;
            unsigned char meant = 0;
            if (at + 2 < text.size() && std::from_chars(digits, digits + 2, meant, 16).ptr == digits + 2) {
                byte = meant;
                at += 2;
            }
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string_view take_line(std::string_view& rest) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

struct EncodedWord {
    std::string charset;
    std::string bytes;
    std::size_t length;
};

std::optional<EncodedWord> encoded_word_at(std::string_view text) {
    if (!text.starts_with("=?")) return std::nullopt;
    const std::size_t mark = text.find('?', 2);
    const std::size_t end = mark == text.npos ? mark : text.find('?', mark + 3);
    if (end == text.npos || text[mark + 2] != '?' || !text.substr(end).starts_with("?=")) return std::nullopt;
    std::string digits(text.substr(mark + 3, end - mark - 3));
    const bool is_base64 = text[mark + 1] == 'B' || text[mark + 1] == 'b';
    if (!is_base64) std::ranges::replace(digits, '_', ' ');
    const std::string_view charset = text.substr(2, mark - 2);
    return EncodedWord{ascii_lower(charset.substr(0, charset.find('*'))),
                       is_base64 ? from_base64(digits) : from_escaped(digits, '='), end + 2};
}

}  // namespace

MimeEntity::MimeEntity(std::string_view bytes) : body_(bytes) {
    constexpr std::size_t longest_field = 1 << 16;
    std::string unwanted;
    std::string* open = &unwanted;
    for (std::string_view rest = bytes; !rest.empty(); body_ = rest) {
        const std::string_view line = take_line(rest);
        const std::size_t colon = line.find(':');
        if (line.empty()) {
            body_ = rest;
            return;
        }
        if (line[0] == ' ' || line[0] == '\t') {
            if (open->size() < longest_field) open->append(" ").append(trim(line));
        } else if (colon != line.npos && colon < line.find(' ')) {
            const std::string name = ascii_lower(line.substr(0, colon));
            const bool is_wanted = name.starts_with("content-") || is_listed(name, "subject from to date");
            open = is_wanted && fields_.size() < 64 && !fields_.contains(name) ? &fields_[name] : &unwanted;
            *open = trim(line.substr(colon + 1, longest_field));
        } else if (!fields_.empty() || !line.starts_with("From ")) {
            return;
        }
    }
}

std::string_view MimeEntity::field(const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? std::string_view() : found->second;
}

std::string MimeEntity::token(const std::string& name) const {
    return ascii_lower(trim(field(name).substr(0, field(name).find_first_of(";("))));
}

std::map<std::string, std::string> MimeEntity::parameters(const std::string& name) const {
    std::map<std::string, std::string> all;
    const std::string_view text = field(name);
    for (std::size_t at = text.find(';'); at < text.size();) {
        const std::size_t equals = std::min(text.find_first_of("=;", at + 1), text.size());
        std::string& value = all[ascii_lower(trim(text.substr(at + 1, equals - at - 1)))];
        bool is_quoted = false;
        for (at = equals; at < text.size() && (is_quoted || text[at] != ';'); ++at) {
            if (text[at] == '"') {
                is_quoted = !is_quoted;
            } else if (at > equals && (is_quoted || !value.empty() || text[at] != ' ')) {
                value += text[is_quoted && text.substr(at).starts_with("\\\"") ? ++at : at];
            }
        }
    }
    return all;
}

std::string MimeEntity::parameter(const std::string& name, const std::string& key) const {
    return std::string(trim(parameters(name)[key]));
}

std::string MimeEntity::file_name(FileInHand& file) const {
    for (const auto& [name, key] :
         {std::pair<std::string, std::string>{"content-disposition", "filename"}, {"content-type", "name"}}) {
        auto all = parameters(name);
        std::string charset;
        std::string bytes;
        if (all.contains(key + "*")) all[key + "*0*"] = all[key + "*"];
        for (int piece = 0;; ++piece) {
            const std::string numbered = key + "*" + std::to_string(piece);
            if (all.contains(numbered)) {
                bytes += all[numbered];
                continue;
            }
            if (!all.contains(numbered + "*")) break;
            std::string_view escaped = all[numbered + "*"];
            if (piece == 0 && std::ranges::count(escaped, '\'') >= 2) {
                charset = escaped.substr(0, escaped.find('\''));
                escaped.remove_prefix(escaped.find('\'', charset.size() + 1) + 1);
            }
            bytes += from_escaped(escaped, '%');
        }
        if (!charset.empty()) return decode_name(bytes, charset, file);
        if (bytes.empty()) bytes = all[key];
        if (!bytes.empty()) return decode_field(bytes, file);
    }
    return {};
}

std::string MimeEntity::content() const {
    const std::string encoding = token("content-transfer-encoding");
    if (encoding == "base64") return from_base64(body_);
    return encoding == "quoted-printable" ? from_escaped(body_, '=') : std::string(body_);
}

std::vector<std::string_view> MimeEntity::parts(bool& is_whole) const {
    const std::string boundary = "--" + parameter("content-type", "boundary");
    std::vector<std::string_view> found;
    const char* start = nullptr;
    const char* end = nullptr;
    is_whole = false;
    for (std::string_view rest = body_; !rest.empty() && !is_whole;) {
        const std::string_view line = take_line(rest);
        const std::string_view after = line.starts_with(boundary) ? trim(line.substr(boundary.size())) : "no";
        if (!after.empty() && after != "--") {
            end = line.data() + line.size();
            continue;
        }
        if (start != nullptr) found.emplace_back(start, std::max(start, end));
        if (found.size() > limits::mail_parts)
            throw Error("the message has more than the limit of " + counted(limits::mail_parts, "part"));
        is_whole = after == "--";
        start = end = rest.data();
    }
    if (!is_whole && start != nullptr) found.emplace_back(start, std::max(start, end));
    return found;
}

std::string decode_field(std::string_view field, FileInHand& file) {
    std::string text;
    // A character's bytes may be divided between two words.
    EncodedWord pending{};
    const auto flush = [&] { text += decode_name(std::exchange(pending.bytes, {}), pending.charset, file); };
    while (!field.empty()) {
        const std::size_t gap = pending.charset.empty() ? 0 : std::min(field.find_first_not_of(' '), field.size());
        EncodedWord word{"", std::string(field.substr(0, field.find("=?", 1)))};
        word.length = word.bytes.size();
        if (std::optional<EncodedWord> encoded = encoded_word_at(field.substr(gap))) {
            word = std::move(*encoded);
            word.length += gap;
        }
        if (word.charset != pending.charset) flush();
        pending.charset = word.charset;
        pending.bytes += word.bytes;
        field.remove_prefix(word.length);
    }
    flush();
    return text;
}

}  // namespace pandect
