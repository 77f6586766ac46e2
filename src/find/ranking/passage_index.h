#pragma once

#include <array>

#include "base/workers.h"
#include "features/word_vectors.h"
#include "text/passages.h"

namespace pandect {

/// A mean word vector of unit length, in steps of `1 / meaning_steps`.
using PackedMeaning = Eigen::Vector<std::int8_t, WordVectors::dimensions>;
inline constexpr float meaning_steps = 400;

/// Every passage of a pile, as the weights of its words, of their roots and of pairs of roots, and as a meaning.
class PassageIndex {
public:
    struct Reading {
        SparseVector terms;
        PackedMeaning meaning = PackedMeaning::Zero();
    };

    /// The vectors are used only if the pile is in English. They may be null, and must outlive the index.
    PassageIndex(Inputs texts, const WordVectors* vectors, const Workers& workers);

    Id size() const { return static_cast<Id>(passages_.size()); }
    const Passage& operator[](Id passage) const { return passages_[passage]; }
    Id document_of(Id passage) const { return documents_[passage]; }
    /// A document's passages go from this up to the next document's first.
    Id first_of(Id document) const { return firsts_[document]; }

    Id feature_count() const { return static_cast<Id>(rarities_.size()); }
    SparseRow terms(Id passage) const { return terms_[passage]; }
    bool has_meanings() const { return vectors_ != nullptr; }
    const PackedMeaning& meaning(Id passage) const;

    /// Of a text that is not in the pile, such as a query.
    Reading read(std::string_view utf8) const;

private:
    enum Kind : std::uint8_t { word, root, pair };

    IdLists number_words(Inputs texts, const Workers& workers);
    void number_features(const IdLists& words);
    SparseVector weigh(IdSpan words, IdSpan roots) const;
    Ids roots_of(IdSpan words) const;

    std::vector<Passage> passages_;
    Ids documents_;
    Ids firsts_{0};

    std::array<TermTable, 3> tables_;  ///< By kind. A pair is spelled as the bytes of its roots' numbers.
    std::array<Ids, 3> features_;      ///< Of each term, or `no_id`.
    Ids root_of_word_;
    std::vector<float> rarities_;  ///< These two are by feature, commonest first.
    std::vector<Kind> kinds_;

    const WordVectors* vectors_;
    SparseRows terms_;
    LargeVector<PackedMeaning> meanings_;
};

}  // namespace pandect
