#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/prediction_row.h"

namespace pandect {

/// What a document's reader had to say of it. A row has each only if there is something.
struct Provenance {
    std::string_view parent;
    std::span<const std::string> warnings;
    std::span<const std::uint32_t> page_starts;
};

/// What `write_prediction` writes, on one line.
std::string prediction_json(const LabelTable& labels, const Classified& prediction, Input document,
                            std::optional<std::string_view> id, const RowStyle& style,
                            const Provenance& provenance = {});

/// The row of a document that could not be read.
std::string failure_json(std::string_view id, std::string_view error, const Provenance& provenance);

/// What `search_model` finds, as a list of places and texts.
std::string search_json(const Model& model, std::string_view query);

std::string windows_json(const std::vector<Ids>& windows);

/// What `pandect info` prints, and `info` in JavaScript.
std::string model_json(const Model& model);

}  // namespace pandect
