#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "base/error.h"
#include "features/vocabulary.h"
#include "features/weighting.h"
#include "text/piece_table.h"

namespace pandect {

struct FeatureOptions {
    TextSettings text;
    VocabularyLimits vocabulary;
    std::optional<Weighting> weighting;  ///< Left open, it is the method's own, or else sublinear.
    std::uint32_t ngrams = 1;
    /// The words and word pairs of the opening, where a title stands, form a second block. 0 leaves it out.
    std::uint32_t opening_characters = 500;
    float opening_weight = 0.8F;
    /// See Window. Left open, there are none unless the method tries them.
    std::optional<std::uint32_t> piece_letters;
    bool may_be_empty = false;  ///< Otherwise texts that share no word are refused.
};

Error no_shared_words(const FeatureOptions& options);

/// Stands in a vocabulary for a term that was taken out, and matches no word.
inline bool is_blanked(std::string_view term) { return term.starts_with('\1'); }

struct FeatureBlock {
    Window window;
    float weight = 1;  ///< The block's length under TF-IDF, and its factor under counts.
    Vocabulary vocabulary;
};

/// Turns texts into sparse vectors. Block 0 covers the whole text; the features of later blocks follow its own.
class Vectorizer {
public:
    /// Of the options, given features heed only `max_terms`.
    static Vectorizer fit(Inputs texts, const FeatureOptions& options, const Workers& workers,
                          const CopyGroups& copies = {});
    static Vectorizer load(ByteView bytes);
    Bytes save() const;

    /// A vectorizer of numbered features takes a text for features that are written out.
    Words split(Input input) const;
    SparseVector transform(const Words& words) const;
    SparseRows transform(Inputs texts, const Workers& workers) const;

    /// What `transform` weighs: each feature's count, for a device that does the weighing itself.
    SparseVector count(const Words& words) const;

    /// Block 0 of the words from `first` up to `end`, as if they were a document.
    SparseVector transform_passage(const Words& words, std::size_t first, std::size_t end) const;

    /// A vectorizer with this share of each block's terms, the commonest.
    Vectorizer commonest(double share) const;

    /// With the same settings and blocks, but the terms of other texts. It has no pieces, since those of an excluded
    /// name could not be told later.
    Vectorizer refitted(Inputs texts, const VocabularyLimits& limits, const Workers& workers,
                        const CopyGroups& copies) const;

    /// With the same terms, each as rare as it is among these texts.
    Vectorizer recounted(Inputs texts, const Workers& workers) const;

    /// With the terms that only `other` has at the end of each block, as if no document held them.
    Vectorizer extended(const Vectorizer& other, const std::function<bool(std::string_view)>& is_barred = {}) const;

    /// With the barred terms blanked. The others keep their numbers.
    Vectorizer without(const ExcludedWords& excluded) const;

    std::string_view term(Id feature) const;
    bool is_a_citation(Id feature) const { return citations_[feature]; }
    Id feature_count() const { return static_cast<Id>(idf_.size()); }
    std::span<const float> idf() const { return idf_; }
    /// That it was fitted on, where a group of copies counts once.
    std::uint32_t documents() const { return documents_; }
    const TextSettings& text() const { return text_; }
    Weighting weighting() const { return weighting_; }
    std::span<const FeatureBlock> blocks() const { return blocks_; }

private:
    Vectorizer(TextSettings text, Weighting weighting, std::uint32_t documents, std::vector<FeatureBlock> blocks);

    static Vectorizer fit_given(Inputs rows, std::uint32_t max_terms, const Workers& workers, const CopyGroups& copies);

    SparseVector count_block(const Words& words, std::size_t block_number, Id first_feature, std::size_t first,
                             std::size_t end) const;
    SparseVector weigh(SparseVector part, const FeatureBlock& block) const;
    SparseVector join_blocks(const Words& words, bool weighed) const;

    TextSettings text_;
    Weighting weighting_;
    std::uint32_t documents_;
    std::vector<FeatureBlock> blocks_;
    std::vector<float> idf_;
    std::vector<bool> citations_;
    std::vector<PieceTable> pieces_;  ///< For each block.
};

}  // namespace pandect
