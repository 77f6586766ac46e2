#include "formats/documents/tables.h"

#include <array>

#include "base/strings.h"
#include "formats/annif.h"
#include "formats/corpus.h"
#include "formats/fasttext_lines.h"
#include "formats/file_kind.h"
#include "formats/sparse_rows.h"

namespace pandect {
namespace {

CorpusOptions corpus_options_of(const FileInHand& file) {
    CorpusOptions options;
    if (!file.options.text_field.empty()) options.text_field = {file.options.text_field};
    return options;
}

bool has_column(std::string_view text, const FieldNames& names) {
    try {
        const Table table(text, std::array{names});
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool is_corpus(std::string_view text, std::string_view extension, const CorpusOptions& options) {
    if (!holds_rows(extension)) return is_tabbed_corpus(text, options);
    return !is_listed(extension, ".csv .tsv") || has_column(text, options.text_field) || is_annif_tsv(text, options) ||
           is_sparse_rows(text) || is_fasttext(text, options);
}

}  // namespace

bool take_as_corpus(std::string& text, std::string_view extension, FileInHand& file) {
    if (!file.options.splits_tables || !is_corpus(text, extension, corpus_options_of(file))) return false;
    file.reading.tables.push_back(std::move(text));
    file.reading.table_extension = extension;
    return true;
}

void note_missing_text_column(std::string_view text, FileInHand& file) {
    if (!file.options.splits_tables) return;
    const CorpusOptions options = corpus_options_of(file);
    if (!file.options.text_field.empty()) const Table refused(text, std::array{options.text_field});
    if (has_column(text, options.label_field) || has_column(text, {"body", "content", "clause", "document"})) {
        file.warn(
            "no column is called \"text\", so the table was read as one document; to have a document for each "
            "row, name the column with " +
            option_name("text-field"));
    }
}

}  // namespace pandect
