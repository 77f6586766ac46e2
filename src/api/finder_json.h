#pragma once

#include "api/finder.h"

/// What the finder tells the two packages and the command line. The docs of each describe the fields.
namespace pandect::api {

/// A hit as its caller counts.
struct Placed {
    const Source& source;
    Stretch stretch;
    std::uint32_t page;  ///< 0 if the document has no pages.
    std::string_view text;
    float score;

    Ruling judged(bool is_relevant) const { return {source.key, source.version, stretch, is_relevant}; }
    /// A row of `pandect find`.
    std::string row_json(bool has_score = true) const;
};

std::vector<Placed> place_hits(const Pile& pile, std::span<const Hit> hits);

std::string hits_json(const Pile& pile, std::span<const Hit> hits, bool has_scores);
std::string matches_json(const Pile& pile, std::span<const std::vector<Hit>> matches);
std::string standing_json(const Pile& pile, const Issue& issue);

/// `aim` is "size", "missed" or "recall".
Plan plan_sample(const Pile& pile, const Issue& issue, std::string_view aim, std::uint32_t value);
std::string plan_json(const Plan& plan);
Sample draw_sample(const Pile& pile, const Issue& issue, std::uint32_t size, std::string seed);

}  // namespace pandect::api
