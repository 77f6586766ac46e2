#pragma once

#include "model/model.h"

/// A model that was improved without its training data: the earlier one whole, and weights that correct its margins.
namespace pandect {

inline constexpr std::string_view amended_method = "amended";

/// The terms that corrections weigh. Rare ones count far more than in TF-IDF: the earlier model has settled what the
/// common ones mean, and a change to those would move every document.
SparseVector amendment_features(const Words& words, const Vectorizer& vectorizer);

class Amendment {
public:
    /// `weights` has a row for each label.
    Amendment(SparseRows weights, Id features);

    const SparseRows& weights() const { return by_label_; }

    /// What it adds to each label's margin.
    SparseVector lifts(SparseRow features) const;

    /// Whether the text is so like a corrected one that its wording need not be familiar to the earlier model.
    static bool vouches(SparseRow lifts);

private:
    SparseRows by_label_;
    SparseRows by_feature_;
};

/// An earlier model's margins, under a later one's numbers for the labels.
class EarlierMargins {
public:
    /// It keeps a reference to `earlier`. Throws unless `labels` has all of that model's.
    EarlierMargins(const Model& earlier, const LabelTable& labels);

    /// In order of label.
    SparseVector of(const Words& words) const;
    /// For a label that those leave out.
    float unlisted(Id label) const { return earlier_of_[label] == no_id ? -1 : -1.5F; }
    Id earlier_label(Id label) const { return earlier_of_[label]; }

    Margins lifted(SparseRow margins, SparseRow lifts) const;

private:
    const Model& earlier_;
    Ids later_of_;
    Ids earlier_of_;
};

/// It keeps references to `earlier` and `schema`.
std::unique_ptr<Scorer> amended_scorer(const Model& earlier, const Schema& schema, Amendment amendment);

struct AmendedParts {
    Bytes base;
    SparseRows weights;

    Bytes pack() const;
    static AmendedParts unpack(ByteView scorer, const LabelTable& labels, const Vectorizer& vectorizer);
};

std::unique_ptr<Scorer> load_amended(ByteView bytes, const Schema& schema);

}  // namespace pandect
