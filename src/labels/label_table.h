#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "labels/taxonomy.h"
#include "text/term_table.h"

namespace pandect {

using LabelNames = std::vector<std::string>;

/// Every label that a model knows, numbered from the commonest in training down to those with no document.
class LabelTable {
public:
    /// Throws if the taxonomy repeats an id, lacks a parent, has a cycle or is too deep.
    static LabelTable build(std::span<const LabelNames> documents, const Taxonomy& taxonomy);
    /// With further documents and labels. The taxonomy's names and URIs replace those that it has, and it loses no
    /// label.
    LabelTable extended(std::span<const LabelNames> documents, const Taxonomy& taxonomy) const;
    static LabelTable load(ByteView bytes);
    Bytes save() const;

    Id size() const { return ids_.size(); }
    /// The labels with a training document, which are the first so many.
    Id trained_count() const;

    Id find(std::string_view id) const { return ids_.find(id); }
    std::string_view id(Id label) const { return ids_[label]; }
    std::uint32_t document_count(Id label) const { return document_counts_[label]; }

    /// The one that its taxonomy gave it, or else its id if that is a URI. Otherwise empty.
    std::string_view uri(Id label) const;
    bool has_uris() const;

    /// The name in `language` if there is one, else the main name.
    const std::string& name(Id label, std::string_view language = {}) const;
    std::span<const std::string> languages() const { return languages_; }

    /// Further names, in any language. They are looked for in texts, and never shown.
    std::span<const std::string> synonyms(Id label) const { return synonyms_[label]; }
    /// Its id, name, translations and synonyms.
    std::vector<std::string_view> spellings(Id label) const;

    bool has_hierarchy() const { return has_hierarchy_; }
    Id parent(Id label) const { return parents_[label]; }
    bool has_children(Id label) const { return has_children_[label]; }
    /// Whether the label has no children, or more documents than they have together.
    bool can_end_chain(Id label) const {
        return !has_children(label) || document_counts_[label] > documents_below_[label];
    }
    /// Root first, without the label itself.
    Ids ancestors(Id label) const;

    /// Each document's labels as rising numbers. Labels that the table lacks get numbers from `size()` up.
    IdLists number(std::span<const LabelNames> documents) const;

private:
    static LabelTable build_after(const LabelTable& earlier, std::span<const LabelNames> documents,
                                  const Taxonomy& taxonomy);
    void link_parents(const Taxonomy& taxonomy);
    void survey_hierarchy();

    TermTable ids_;
    std::vector<std::string> names_;
    std::vector<std::string> uris_;  ///< By label; empty where the id says it all.
    Ids parents_;
    bool has_hierarchy_ = false;
    std::vector<bool> has_children_;
    std::vector<std::uint64_t> documents_below_;  ///< The sum of the children's counts.
    std::vector<std::uint32_t> document_counts_;
    std::vector<std::string> languages_;
    std::vector<std::vector<std::string>> translations_;  ///< By language, then by label.
    std::vector<std::vector<std::string>> synonyms_;      ///< By label.
};

}  // namespace pandect
