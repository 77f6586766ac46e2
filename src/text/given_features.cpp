#include "text/given_features.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

[[noreturn]] void refuse_pair(std::string_view pair, std::string_view cause) {
    constexpr std::size_t most_shown = 40;
    throw Error(in_quotes(pair.substr(0, most_shown)) + " " + std::string(cause));
}

Entry parse_pair(std::string_view pair) {
    const std::size_t colon = pair.find(':');
    const std::uint64_t index = parse_whole(pair.substr(0, colon)).value_or(no_id);
    const std::optional<double> value = parse_decimal(pair.substr(colon + 1));
    if (colon == pair.npos || index >= no_id || !value) refuse_pair(pair, "is not index:value, such as 12:0.5");
    if (const std::string_view fault = fault_of_feature(*value); !fault.empty()) refuse_pair(pair, fault);
    return {static_cast<Id>(index), static_cast<float>(*value)};
}

}  // namespace

std::string_view fault_of_feature(double value) {
    if (!std::isfinite(value)) return "has a value that is not finite";
    if (value < 0) return "has a negative value, which the methods cannot use";
    return value > limits::feature_value ? "has a value above the limit of 1e9" : "";
}

WrittenFeatures parse_given_features(std::string_view row) {
    const std::vector<std::string_view> pairs = tokens_of(row, " \t\r\n");
    SparseVector entries(pairs.size());
    std::ranges::transform(pairs, entries.begin(), parse_pair);
    Ids order = first_ids(pairs.size());
    const auto index_at = [&](Id at) { return entries[at].index; };
    std::ranges::stable_sort(order, {}, index_at);
    if (const auto twice = std::ranges::adjacent_find(order, {}, index_at); twice != order.end()) {
        refuse_pair(pairs[twice[1]], "repeats an index");
    }
    WrittenFeatures written;
    for (const Id at : order) {
        if (entries[at].value == 0) continue;
        written.features.push_back(entries[at]);
        written.pairs.push_back(pairs[at]);
    }
    return written;
}

std::string write_given_features(SparseRow row) {
    std::string text;
    for (const auto [index, value] : row) {
        std::array<char, 32> digits{};
        text.append(text.empty() ? "" : " ").append(std::to_string(index)).append(":");
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    }
    return text;
}

}  // namespace pandect
