#include "files/file_choice.h"

#include <algorithm>

#include "base/strings.h"
#include "formats/file_kind.h"
#include "text/words.h"

namespace pandect {
namespace {

bool is_corpus_file(const PartFile& file) { return file.within.empty() || holds_rows(content_extension(file.name)); }

bool is_document_file(const PartFile& file) {
    const std::string extension = content_extension(file.name);
    return !file.within.empty() && (is_document_extension(extension) || is_number(extension.substr(1)));
}

/// Beside PDFs and the like, a sheet is a document too. In training, both must lie in labels' folders.
bool has_sheets_as_documents(const std::vector<PartFile>& files, const CorpusOptions& options) {
    return std::ranges::any_of(files, [&](const PartFile& file) {
        return is_rich_document(file) && (options.keeps_failures || is_filed(file));
    });
}

bool is_document_sheet(const PartFile& file, const CorpusOptions& options) {
    return is_corpus_file(file) && !is_only_a_corpus(file) && (options.keeps_failures || is_filed(file));
}

/// The commoner kind is the corpus. The other is notes beside the rows, or an index beside the documents.
bool holds_documents(const std::vector<PartFile>& files, const CorpusOptions& options, bool counts_sheets) {
    std::ptrdiff_t lead = 0;
    for (const PartFile& file : files) {
        if (is_corpus_file(file)) {
            lead += counts_sheets && is_document_sheet(file, options) ? 1 : -1;
        } else if (options.keeps_failures || (is_document_file(file) && (is_filed(file) || !is_rich_document(file)))) {
            ++lead;
        }
    }
    return lead > 0 || std::ranges::none_of(files, is_corpus_file);
}

}  // namespace

bool is_only_a_corpus(const PartFile& file) {
    return is_corpus_file(file) && (file.within.empty() || !is_listed(content_extension(file.name), ".csv .tsv"));
}

bool is_filed(const PartFile& file) { return file.within.find('/') != file.within.npos; }

bool is_rich_document(const PartFile& file) { return is_rich_extension(content_extension(file.name)); }

FileChoice::FileChoice(const std::vector<PartFile>& files, const CorpusOptions& options)
    : options_(options),
      counts_sheets_(has_sheets_as_documents(files, options)),
      is_of_documents_(options.takes_every_file || holds_documents(files, options, counts_sheets_)) {}

bool FileChoice::wants(const PartFile& file) const {
    if (!is_of_documents_ || options_.takes_every_file) return is_of_documents_ || is_corpus_file(file);
    if (is_corpus_file(file)) return counts_sheets_ && is_document_sheet(file, options_);
    // Where each file gets an answer, one that no reader takes is a document too, and its answer says so.
    return options_.keeps_failures || is_document_file(file);
}

}  // namespace pandect
