#pragma once

#include "api/native/documents.h"

namespace pandect::api {

struct SortingResult {
    std::vector<std::pair<std::string, std::size_t>> folders;  ///< Each with its number of files.
    /// Files that could not even be copied, each with the cause. The index lists them.
    std::vector<std::string> lost;
};

/// Copies the documents into a new folder that has one for each label, and an index. A corpus's rows become text files.
SortingResult sort_documents(const Classifier& classifier, const DocumentFiles& documents, const Query& query,
                             const std::string& out, const Caller& caller);

}  // namespace pandect::api
