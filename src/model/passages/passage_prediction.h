#pragma once

#include "model/judge.h"

namespace pandect {

/// The answer of a model that learned from passages.
Prediction classify_with_passage_model(const Judge& judge, std::string_view utf8, const Query& query);

/// For any other model: each passage is classified as if it were a document, and the whole has the labels of its parts.
Prediction classify_each_passage(std::string_view utf8, const Query& query,
                                 const std::function<Prediction(std::string_view, const Query&)>& classify);

}  // namespace pandect
