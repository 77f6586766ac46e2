#include "methods/auto/candidates.h"

#include <algorithm>
#include <cmath>

#include "methods/auto/company.h"
#include "methods/auto/log_count.h"
#include "methods/auto/name_matches.h"
#include "methods/auto/readings.h"

namespace pandect {
namespace {

constexpr std::size_t most_named = 30;
constexpr std::size_t most_partners = 10;

/// log(1 + count), scaled so that `large` gives about 1.
float log_scale(double count, double large) { return static_cast<float>(std::log(1 + count) / std::log(1 + large)); }
template <std::size_t Large>
float log_scale(std::size_t count) {
    return static_cast<float>(log_count(count) / std::log(1.0 + Large));
}

/// How far above a rare coincidence the name's record of being right is, on a scale of logarithms.
float reliability(const NameRecord& record) {
    return static_cast<float>(1 + std::log((record.hits + 0.2) / (record.mentions + 2.0)) / 5);
}

std::size_t place_in(std::span<const ScoredLabel> ranked, Id label) {
    return static_cast<std::size_t>(std::ranges::find(ranked, label, &ScoredLabel::label) - ranked.begin());
}

void add_margin_clues(Id label, const Readings& readings, Clues& clues) {
    const auto margin_at = [&](std::size_t place) {
        return place < readings.best.size() ? readings.best[place].score : silent_margin;
    };
    const float margin = readings.whole[label];
    const std::size_t place = place_in(readings.best, label);
    clues[clue::margin] = margin + 1;
    clues[clue::rank] = 1 - log_scale<40>(place);
    clues[clue::lead_over_rival] = margin - margin_at(place == 0 ? 1 : 0);
    clues[clue::lead_over_fifth] = margin - margin_at(4);
    clues[clue::top_margin] = margin_at(0);
}

void add_name_clues(const NameMatch& match, const LabelRecord& record, std::size_t place, Clues& clues) {
    if (match.mentions > 0) {
        clues[clue::mentions] = log_scale<15>(match.mentions);
        clues[clue::free_mentions] = log_scale<15>(match.free_mentions);
        clues[clue::earliness] = 1.2F - log_scale(match.first_word / 10.0, 1000);
        clues[clue::text_reliability] = reliability(record.in_text);
        clues[clue::mention_rarity] = 1.2F - log_scale<5000>(record.in_text.mentions);
    } else {
        clues[clue::missed_mention] = static_cast<float>(record.in_text.hits / (record.documents + 1.0));
    }
    if (match.first_word < title_words) {
        clues[clue::named_in_title] = 1;
        clues[clue::title_reliability] = reliability(record.in_title);
    }
    clues[clue::share_in_text] = match.share_in_text;
    clues[clue::share_in_title] = match.share_in_title;
    clues[clue::roots_in_text] = match.roots_in_text;
    clues[clue::roots_in_title] = match.roots_in_title;
    clues[clue::repetition] = match.repetition / 3;
    clues[clue::name_strength] = match.strength() / 8;
    clues[clue::name_rank] = match.strength() > 0 ? 1 - log_scale<most_named>(place) : 0;
    clues[clue::by_synonym] = match.is_synonym && match.roots_in_text > 0 ? 1 : 0;
    clues[clue::pieces_in_text] = match.pieces_in_text;
    clues[clue::name_rarity] = std::min(match.rarity, 20.0F) / 10;
}

/// The share of the title's words that few training documents have.
float strangeness_of(const Words& words, const Vectorizer& vectorizer) {
    constexpr std::uint32_t one_in = 500;
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    const IdSpan terms = words.numbers_in(vocabulary.terms).first(std::min(words.size(), title_words));
    const auto is_rare = [&](Id term) {
        return term == no_id || vocabulary.document_counts[term] <= 2 + vectorizer.documents() / one_in;
    };
    return 3 * static_cast<float>(std::ranges::count_if(terms, is_rare)) / static_cast<float>(terms.size() + 1);
}

/// What a document has of the labels' names.
struct Naming {
    NameMatches matches;
    std::vector<ScoredLabel> best;

    // Headings that no document is filed under, such as a thesaurus's domains, are not answers.
    Naming(const Words& words, const Witnesses& witnesses)
        : matches(witnesses.names, words), best(matches.strongest(most_named, [&](Id label) {
              return witnesses.is_seen[label] != 0 || !witnesses.schema.labels.has_children(label);
          })) {}
};

void add_part_clues(const PartMargins& parts, Clues& clues) {
    clues[clue::body_margin] = parts.body + 1;
    clues[clue::opening_margin] = parts.opening + 1;
    clues[clue::citation_margin] = 2 * (parts.citations + 1);
    clues[clue::title_margin] = parts.title + 1;
    clues[clue::lead_margin] = parts.lead + 1;
    clues[clue::best_section_margin] = parts.best_section + 1;
    clues[clue::mean_section_margin] = parts.mean_section + 1;
}

std::vector<Candidate> nominate(const Document& document, const Margins& margins, const Naming& naming,
                                const Witnesses& witnesses) {
    const Readings readings(margins, witnesses.is_seen);
    const auto& [matches, named] = naming;
    const Company company(readings, witnesses);

    const float strangeness = strangeness_of(document.words, witnesses.schema.vectorizer);

    Ids labels;
    for (const auto& ranked : {readings.best, named, company.best_partners(most_partners)}) {
        for (const ScoredLabel& label : ranked) labels.push_back(label.label);
    }
    sort_unique(labels);
    const std::vector<PartMargins> parts =
        read_parts(document, labels, witnesses.first_stage, witnesses.schema.vectorizer, witnesses.is_seen);
    const float length = log_scale(static_cast<double>(document.words.size()) / 100, 20) - 0.5F;

    std::vector<Candidate> candidates;
    candidates.reserve(labels.size());
    for (const Id label : labels) {
        const LabelRecord& record = witnesses.history[label];
        const NameMatch match = matches.of(label);
        const Id name = match.name;
        Clues clues{};
        add_margin_clues(label, readings, clues);
        add_part_clues(parts[candidates.size()], clues);
        add_name_clues(match, record, place_in(named, label), clues);
        company.add_clues(label, clues);
        if (name != no_id) clues[clue::name_words] = log_scale<4>(witnesses.names.stems_of(name).size());
        clues[clue::documents] = log_scale<500>(record.documents);
        clues[clue::minor_documents] = log_scale<10>(record.minor_documents);
        clues[clue::unseen] = record.documents == 0 ? 1 : 0;
        clues[clue::length] = length;
        clues[clue::strangeness] = strangeness;
        clues[clue::always] = 1;
        candidates.push_back({label, name, clues});
    }
    return candidates;
}

}  // namespace

std::vector<std::vector<Candidate>> find_candidates(Batch documents, const Witnesses& witnesses) {
    std::vector<Naming> namings;
    namings.reserve(documents.size());
    for (const Document& document : documents) namings.emplace_back(document.words, witnesses);

    // The parts of a document are scored while the weights that its whole needed are still in the cache.
    std::vector<std::vector<Candidate>> all;
    all.reserve(documents.size());
    while (all.size() < documents.size()) {
        const std::size_t count = std::min(witnesses.first_stage.batch_size(), documents.size() - all.size());
        for (const Margins& margins : witnesses.first_stage.score_batch(documents.subspan(all.size(), count), {}))
            all.push_back(nominate(documents[all.size()], margins, namings[all.size()], witnesses));
    }
    return all;
}

Margins rerank(std::span<const Candidate> candidates, std::span<const Network> networks) {
    std::vector<Clues> batch;
    batch.reserve(candidates.size());
    for (const Candidate& candidate : candidates) batch.push_back(candidate.clues);
    Margins margins;
    margins.reserve(candidates.size());
    for (const float margin : mean_margins(networks, batch))
        margins.push_back({candidates[margins.size()].label, margin});
    return margins;
}

Clues without_name(Clues clues) {
    std::fill(clues.begin() + clue::named_in_title, clues.begin() + clue::missed_mention, 0.0F);
    clues[clue::by_synonym] = clues[clue::pieces_in_text] = 0;
    return clues;
}

}  // namespace pandect
