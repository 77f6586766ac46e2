#pragma once

#include <filesystem>
#include <string>

#include "methods/method.h"

namespace pandect::bench {

using Path = std::filesystem::path;

/// Fits the default vectorizer to `train`, and writes both corpora into `folder` in each form that a contestant reads.
/// scripts/bench/racing/features.py reads them too.
void export_features(const std::string& train, const std::string& test, const Path& folder, const Workers& workers);

Schema read_schema(const Path& folder);
std::vector<std::string> read_test_texts(const Path& folder);
/// `split` is "train" or "test".
SparseRows read_features(const Path& folder, const std::string& split);
IdLists read_labels(const Path& folder, const std::string& split);

}  // namespace pandect::bench
