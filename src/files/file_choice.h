#pragma once

#include "files/corpus_parts.h"

namespace pandect {

/// A sheet may be a document instead.
bool is_only_a_corpus(const PartFile& file);
/// Whether it lies in a folder, which may be its label.
bool is_filed(const PartFile& file);
bool is_rich_document(const PartFile& file);

/// Whether a folder or an archive holds documents or the files of a corpus, and so which of its files are read.
class FileChoice {
public:
    FileChoice(const std::vector<PartFile>& files, const CorpusOptions& options);

    bool is_of_documents() const { return is_of_documents_; }
    bool wants(const PartFile& file) const;

private:
    const CorpusOptions& options_;
    bool counts_sheets_;
    bool is_of_documents_;
};

}  // namespace pandect
