#pragma once

#include "api/caller.h"
#include "find/ranking/ranking.h"
#include "find/report.h"
#include "model/model.h"
#include "text/plain_search.h"

namespace pandect::api {

/// A passage, or a place that a search has found.
struct Hit {
    Id document;
    ByteRange bytes;
    float score = 0;
};

/// Finds the passages of a pile that bear on an issue. It holds no issue itself, so any number can share it.
/// Changes to the pile cost little until it is next asked for passages.
class Finder {
public:
    explicit Finder(OffsetUnit unit) : pile_(unit) {}

    void use_vectors(std::shared_ptr<const WordVectors> vectors);
    /// Its labels are the kinds that an issue can start from. Throws unless it learned from passages.
    void use_model(Model model);
    const LabelTable& kinds() const;

    void add(Source source);
    void remove(std::span<const std::string> keys);
    const Pile& pile() const { return pile_; }

    /// The best passages that have no verdict: of the documents that have none, or else of the one with the key
    /// `within`.
    std::vector<Hit> next(const Issue& issue, std::size_t count, const std::string& within, const Caller& caller);

    /// Whether anything in the pile is like the issue's query or example. If not, the first passages are arbitrary.
    bool has_lead(const Issue& issue, const Caller& caller);

    std::vector<Hit> passages_of(const std::string& key) const;

    /// For each document that holds all the words and phrases, their first places.
    std::vector<std::vector<Hit>> search(std::string_view query, std::size_t most_places);

private:
    const PassageIndex& index(const Caller& caller);
    Leads leads_of(const Issue& issue, const Tally& tally, const Caller& caller);
    std::span<const float> ready_margins(const std::string& kind, const Caller& caller);
    void forget_texts();

    Pile pile_;
    std::shared_ptr<const WordVectors> vectors_;
    std::optional<Model> model_;

    // Each is made when it is first needed.
    std::optional<PassageIndex> index_;
    std::vector<Stretch> stretches_;                            ///< Of the index's passages.
    std::vector<std::vector<float>> ready_margins_;             ///< By label.
    std::unordered_map<std::string, std::string> plain_forms_;  ///< By the version of the text.
};

}  // namespace pandect::api
