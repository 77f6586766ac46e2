#pragma once

#include <string>

#include "text/unicode.h"

namespace pandect {

/// Typists and PDF fonts swap Latin and Greek letters that look alike. In a word that has both, this finds the
/// alphabet whose letters all have twins, and so can be the stray one. `separator` means neither.
inline CharKind stray_alphabet(std::string_view word) {
    bool latin_has_twins = true;
    bool greek_has_twins = true;
    for (std::size_t at = 0; at < word.size();) {
        const CharInfo& info = char_info(next_code_point(word, at));
        if (info.kind == CharKind::latin && info.twin == 0) latin_has_twins = false;
        if (info.kind == CharKind::greek && info.twin == 0) greek_has_twins = false;
    }
    if (latin_has_twins) return CharKind::latin;
    return greek_has_twins ? CharKind::greek : CharKind::separator;
}

/// A letter or mark of Thai, Lao, Myanmar or Khmer, which put no spaces between words.
inline bool is_unspaced(char32_t code) {
    return (code >= 0xE00 && code < 0xF00) || (code >= 0x1000 && code < 0x10A0) || (code >= 0x1780 && code < 0x1800);
}

/// Appends the folded form of a text's words to a buffer, one word a call.
class WordFolder {
public:
    WordFolder(std::string_view text, Folding folding, std::string& buffer)
        : text_(text), folding_(folding), buffer_(buffer) {}

    /// Folds the word that starts at `begin`, and returns where it ends.
    std::size_t fold(std::size_t begin) {
        const std::size_t start = buffer_.size();
        const std::size_t end = fold_any(begin, CharKind::separator);
        if (!has_greek_ || !has_latin_) return end;
        buffer_.resize(start);
        return fold_any(begin, stray_alphabet(text_.substr(begin, end - begin)));
    }

    bool long_enough() const { return letters_ >= 2; }

    /// Where to look for the next word. In a script without spaces, that is within the last one.
    std::size_t resume_at() const { return resume_at_; }

private:
    std::size_t fold_any(std::size_t begin, CharKind stray) {
        letters_ = 0;
        has_greek_ = has_latin_ = false;
        constexpr std::size_t unspaced_letters = 3;
        std::size_t end = begin;
        std::size_t unspaced = 0;
        std::size_t second_letter = 0;
        for (std::size_t at = begin; at < text_.size();) {
            const char32_t code = next_code_point(text_, at);
            const CharInfo& info = char_info(code);
            if (info.kind == CharKind::separator || (info.kind == CharKind::ideograph && end > begin)) break;
            if (info.kind == CharKind::ignored) continue;
            if (folding_.knows_all_scripts && info.kind != CharKind::accent) {
                if (end > begin && is_unspaced(code) != (unspaced > 0)) break;
                if (is_unspaced(code) && (unspaced == 0 || !is_mark(code))) ++unspaced;
                if (unspaced == 1) second_letter = at;
                if (unspaced > unspaced_letters) {
                    resume_at_ = second_letter;
                    return end;
                }
            }
            has_greek_ |= info.kind == CharKind::greek;
            has_latin_ |= info.kind == CharKind::latin;
            append(code, info, info.kind == stray);
            end = at;
            if (info.kind == CharKind::ideograph) {
                letters_ = 2;
                break;
            }
        }
        resume_at_ = end;
        return end;
    }

    void append(char32_t code, const CharInfo& info, bool as_twin) {
        constexpr char32_t stretching_mark = 0x640;
        for (const char32_t part : info.folding_length > 0 ? folding_of(info) : std::span<const char32_t>(&code, 1)) {
            if (part == stretching_mark && folding_.knows_all_scripts) continue;
            if ((part & accent_flag) == 0) {
                append_utf8(buffer_, as_twin ? char32_t{info.twin} : part);
                ++letters_;
            } else if (!folding_.strips_accents) {
                append_utf8(buffer_, part & ~accent_flag);
            }
        }
    }

    std::string_view text_;
    Folding folding_;
    std::string& buffer_;
    std::size_t letters_ = 0;
    std::size_t resume_at_ = 0;
    bool has_greek_ = false;
    bool has_latin_ = false;
};

/// Where the next word starts, or the text's end.
inline std::size_t find_word(std::string_view text, std::size_t at) {
    for (std::size_t next = at; at < text.size() && char_info(next_code_point(text, next)).kind < CharKind::latin;)
        at = next;
    return at;
}

}  // namespace pandect
