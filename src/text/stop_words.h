#pragma once

#include <span>
#include <string>

#include "text/term_table.h"

namespace pandect {

/// The function words of "english" and of "greek", folded. Throws for any other language.
TermTable stop_words(std::span<const std::string> languages, bool strip_accents);

}  // namespace pandect
