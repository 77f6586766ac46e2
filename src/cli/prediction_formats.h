#pragma once

#include <span>
#include <string>

#include "io/corpus.h"
#include "model/model.h"

namespace pandect::cli {

struct Results {
    const Model& model;
    std::span<const CorpusRow> rows;
    std::span<const Prediction> predictions;
    std::string_view language;
    bool explained;
};

std::string as_json_lines(const Results& results);
std::string as_csv(const Results& results, std::string_view label_separator);
std::string as_table(const Results& results);

}  // namespace pandect::cli
