// The vectorizers that are made from another.
#include <utility>

#include "features/vectorizer.h"

namespace pandect {

Vectorizer Vectorizer::commonest(double share) const {
    std::vector<FeatureBlock> blocks;
    for (const FeatureBlock& block : blocks_) {
        Vocabulary& kept = blocks.emplace_back(FeatureBlock{block.window, block.weight, {}}).vocabulary;
        for (Id term = 0; term < block.vocabulary.terms.size() * std::min(share, 1.0); ++term) {
            kept.terms.add(block.vocabulary.terms[term]);
            kept.document_counts.push_back(block.vocabulary.document_counts[term]);
        }
    }
    return {text_, weighting_, documents_, std::move(blocks)};
}

Vectorizer Vectorizer::refitted(Inputs texts, const VocabularyLimits& limits, const Workers& workers,
                                const CopyGroups& copies) const {
    std::vector<Window> windows;
    windows.reserve(blocks_.size());
    for (const FeatureBlock& block : blocks_) windows.push_back({block.window.ngrams, block.window.characters});
    std::vector<FeatureBlock> blocks;
    for (Vocabulary& vocabulary : fit_vocabularies(texts, text_, windows, limits, workers, copies))
        blocks.push_back({windows[blocks.size()], blocks_[blocks.size()].weight, std::move(vocabulary)});
    return {text_, weighting_, copies.count(texts.size()), std::move(blocks)};
}

Vectorizer Vectorizer::recounted(Inputs texts, const Workers& workers) const {
    std::vector<std::uint32_t> counts(feature_count());
    const SparseRows rows = transform(texts, workers);
    for (const Entry& entry : rows.items()) ++counts[entry.index];
    std::vector<FeatureBlock> blocks = blocks_;
    for (std::size_t feature = 0; FeatureBlock& block : blocks) {
        for (std::uint32_t& count : block.vocabulary.document_counts) count = counts[feature++];
    }
    return {text_, weighting_, static_cast<std::uint32_t>(texts.size()), std::move(blocks)};
}

Vectorizer Vectorizer::extended(const Vectorizer& other, const std::function<bool(std::string_view)>& is_barred) const {
    std::vector<FeatureBlock> blocks = blocks_;
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        Vocabulary& own = blocks[block].vocabulary;
        const TermTable& offered = other.blocks_[block].vocabulary.terms;
        for (Id term = 0; term < offered.size(); ++term) {
            if (own.terms.find(offered[term]) == no_id && !(is_barred && is_barred(offered[term])))
                own.terms.add(offered[term]);
        }
        own.document_counts.resize(own.terms.size());
    }
    return {text_, weighting_, documents_, std::move(blocks)};
}

Vectorizer Vectorizer::without(const ExcludedWords& excluded) const {
    if (excluded.empty()) return *this;
    const auto blank = [&](TermTable& terms) {
        const TermTable earlier = std::exchange(terms, {});
        for (Id term = 0; term < earlier.size(); ++term) {
            const bool is_barred = is_blanked(earlier[term]) || excluded.bars(earlier[term]);
            terms.add(is_barred ? '\1' + std::to_string(term) : std::string(earlier[term]));
        }
    };
    std::vector<FeatureBlock> blocks = blocks_;
    for (FeatureBlock& block : blocks) blank(block.vocabulary.terms);
    TextSettings text = text_;
    blank(text.start.words);
    return {std::move(text), weighting_, documents_, std::move(blocks)};
}

}  // namespace pandect
