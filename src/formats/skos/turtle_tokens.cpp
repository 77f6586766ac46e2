#include "formats/skos/turtle_tokens.h"

#include <charconv>

#include "base/error.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

bool is_among(char byte, std::string_view bytes) { return bytes.find(byte) != bytes.npos; }
bool is_space(char byte) { return is_among(byte, " \t\r\n"); }
bool ends_word(char byte) { return byte == 0 || is_space(byte) || is_among(byte, ";,[]()^<\"'#"); }

Error not_utf8() { return Error("the text is not UTF-8, as Turtle must be"); }

}  // namespace

char TurtleTokens::peek(std::size_t ahead) {
    while (at_ + ahead >= buffer_.size()) {
        const std::string_view block = blocks_();
        if (block.empty()) return 0;
        if (is_among(0, block)) throw not_utf8();
        buffer_.erase(0, at_).append(block);
        at_ = 0;
    }
    return buffer_[at_ + ahead];
}

char TurtleTokens::take() {
    const char byte = peek();
    if (byte == 0) throw Error("the file ends in the middle of a statement");
    ++at_;
    line_ += byte == '\n' ? 1 : 0;
    return byte;
}

bool TurtleTokens::skip(std::string_view expected) {
    for (std::size_t ahead = 0; ahead < expected.size(); ++ahead) {
        if (peek(ahead) != expected[ahead]) return false;
    }
    at_ += expected.size();
    return true;
}

void TurtleTokens::append_next(std::string& text) {
    check_document_size(text.size());
    const bool escaped = skip("\\");
    const char byte = take();
    if (!escaped || !is_among(byte, "uU")) {
        const std::size_t control = escaped ? std::string_view("tbnrf").find(byte) : text.npos;
        text += control == text.npos ? byte : "\t\b\n\r\f"[control];
        return;
    }
    std::string digits(byte == 'u' ? 4 : 8, 0);
    for (char& digit : digits) digit = take();
    constexpr std::uint32_t last_code = 0x10FFFF;
    std::uint32_t code = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, code, 16).ptr != end || code > last_code) {
        throw Error(std::string("\\") + byte + " is not followed by the number of a character");
    }
    append_utf8(text, code);
}

std::string TurtleTokens::quoted(std::string_view closing) {
    std::string text;
    while (!skip(closing)) {
        if (closing.size() == 1 && peek() == '\n') throw Error("a closing " + std::string(closing) + " is missing");
        append_next(text);
    }
    return text;
}

std::string TurtleTokens::bare_word() {
    std::string text;
    // A full stop may lie inside a name or a number, but at its end it closes the statement.
    const auto at_last_stop = [&] { return peek() == '.' && (ends_word(peek(1)) || peek(1) == '@'); };
    while (!ends_word(peek()) && !at_last_stop()) append_next(text);
    return text;
}

TurtleToken TurtleTokens::next() {
    using enum TurtleToken::Kind;
    for (bool in_comment = false; peek() != 0; take()) {
        skip("\uFEFF");
        in_comment = (in_comment || peek() == '#') && !is_among(peek(), "\r\n");
        if (!in_comment && !is_space(peek())) break;
    }
    if (peek() == 0) return {};
    token_line_ = line_;
    if (skip("^^")) return {mark, "^"};
    const bool begins_number = peek() == '.' && is_among(peek(1), "0123456789");
    if (is_among(peek(), ".;,[]()^") && !begins_number) return {mark, {take()}};

    TurtleToken token = [&]() -> TurtleToken {
        if (skip("<")) return {uri, quoted(">")};
        for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
            if (skip(quote)) return {string, quoted(quote)};
        }
        return {word, bare_word()};
    }();
    if (!is_utf8(token.text)) throw not_utf8();
    return token;
}

}  // namespace pandect
