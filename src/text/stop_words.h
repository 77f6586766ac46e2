#pragma once

#include <span>
#include <string>

#include "text/term_table.h"

namespace pandect {

/// The function words of "english" and of "greek", folded. Throws for any other language.
TermTable stop_words(std::span<const std::string> languages, bool strip_accents);

/// Whether a word is one of those in either language, once its case and accents are folded.
bool is_function_word(std::string_view folded);

}  // namespace pandect
