#include "formats/documents/prose.h"

#include <set>

#include "base/strings.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {

void Prose::add(std::string_view text) {
    check_document_size(text_.size() + text.size());
    text_ += text;
}

void Prose::add_collapsed(std::string_view text) {
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n", begin), text.size());
        add(text.substr(begin, end - begin));
        if (end < text.size()) end_word();
        begin = end + 1;
    }
}

void Prose::end_word() {
    if (!text_.empty() && text_.back() != ' ' && text_.back() != '\n') add(" ");
}

void Prose::end_line() {
    text_.erase(text_.find_last_not_of(" \t") + 1);
    if (!text_.empty() && text_.back() != '\n') add("\n");
}

void Prose::add_line(std::string_view text) {
    end_line();
    add(text);
    end_line();
}

void Prose::add_new_lines(std::string_view text) {
    std::set<std::string_view> seen;
    for (const std::string_view line : tokens_of(text, "\n")) {
        if (count_letters(line) > 0 && seen.insert(line).second) add_line(trim(line));
    }
}

std::string Prose::text() const { return std::string(trim(text_)); }

}  // namespace pandect
