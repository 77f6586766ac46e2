#pragma once

#include <array>
#include <cstdint>

namespace pandect {

/// What the re-ranker is told of one label for one document. Each is scaled to about -1 to 1, and 0 means "nothing".
/// A model names the clues that it learned from, so a new one, added at the end, breaks none. No clue may change its
/// name or its meaning.
namespace clue {

#define PANDECT_CLUES(...)                      \
    enum : std::uint8_t { __VA_ARGS__, count }; \
    inline constexpr const char* names = #__VA_ARGS__;

PANDECT_CLUES(
    // The first stage's margin, for the whole text and for parts of it.
    margin, body_margin, opening_margin, title_margin, lead_margin, best_section_margin, mean_section_margin, rank,
    lead_over_rival, lead_over_fifth,
    // The label's name in the text.
    named_in_title, mentions, free_mentions, earliness, share_in_text, share_in_title, roots_in_text, roots_in_title,
    repetition, name_strength, name_rank, title_reliability, text_reliability, mention_rarity, missed_mention,
    // The label itself.
    name_rarity, name_words, documents, minor_documents, unseen,
    // The other labels that the first stage believes in.
    partner_support, best_partner_support, partners_present, name_overlap, sibling_support, cousin_support,
    parent_margin, child_margin, path_shortfall, sibling_lead, depth,
    // The document.
    length, top_margin, total_belief, minor_likeness, always,
    // The margin from the opening's citations alone, and the opening's share of rare words.
    citation_margin, strangeness,
    // Whether the best match is of a synonym, and the share of the name that the text has in any inflection or
    // compound.
    by_synonym, pieces_in_text)

#undef PANDECT_CLUES

}  // namespace clue

using Clues = std::array<float, clue::count>;

}  // namespace pandect
