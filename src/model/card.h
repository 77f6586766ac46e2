#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/exclusion_sieve.h"

namespace pandect {

struct DataSource {
    std::string name;
    std::uint32_t documents = 0;
};

/// What a figure must be read beside.
struct Context {
    double low;  ///< The ends of its 95% interval.
    double high;
    double baseline;  ///< What always answering the commonest label would get.
};

struct Figure {
    std::string name;
    double value = 0;
    std::optional<Context> context;
};

/// How one label fared on the held-out documents, in percent.
struct LabelResult {
    std::uint32_t documents;  ///< Those that have it.
    float recall;
    float precision;
};

/// Where a model comes from. It holds nothing that differs between two runs, such as a date or a full path.
struct Card {
    std::string title;
    std::string notes;
    std::string credit;
    std::string command;
    std::vector<DataSource> data;
    std::string measured_on;
    std::vector<Figure> figures;
    std::uint32_t copies = 0;               ///< The training documents that are copies or drafts of an earlier one.
    std::string scheme_id;                  ///< Empty unless training was given one. See scheme_id.h.
    std::optional<std::uint32_t> labelled;  ///< Where the vectorizer has counted other documents than these.
    std::uint32_t unlabelled = 0;
    ExclusionSieve excluded;
    std::vector<LabelResult> by_label;  ///< Only of a model of passages, whose silence is easily taken for a no.
};

}  // namespace pandect
