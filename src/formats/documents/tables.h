#pragma once

#include "formats/documents/file_in_hand.h"

/// A table with a column of texts is a corpus, and any other is one document.
namespace pandect {

/// Moves the text into the reading's tables, if it is a corpus. `extension` is in lower case, with its dot.
bool take_as_corpus(std::string& text, std::string_view extension, FileInHand& file);

/// For a table that is no corpus. Throws if the user named a column of texts, and warns if it seems meant for one.
void note_missing_text_column(std::string_view text, FileInHand& file);

}  // namespace pandect
