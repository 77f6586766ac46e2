#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/sparse.h"

/// Some corpora have no text, only numbered features. Written out, a row is "index:value index:value ...".
namespace pandect {

struct WrittenFeatures {
    SparseVector features;                ///< By rising index, without those whose value is 0.
    std::vector<std::string_view> pairs;  ///< Where each is written.
};

/// Throws with the pair at fault.
WrittenFeatures parse_given_features(std::string_view row);

std::string write_given_features(SparseRow row);

/// What keeps the methods from using a value, or nothing.
std::string_view fault_of_feature(double value);

}  // namespace pandect
