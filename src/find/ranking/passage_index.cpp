#include "find/ranking/passage_index.h"

#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "features/weighting.h"
#include "text/stems.h"

namespace pandect {
namespace {

/// The squared length of each kind of term in a passage's weights.
constexpr std::array<double, 3> kind_shares{0.15, 0.25, 0.6};

struct PairKey {
    PairKey(Id first, Id second) : roots{first, second} {}
    std::string_view text() const { return {reinterpret_cast<const char*>(roots.data()), sizeof roots}; }

    std::array<Id, 2> roots;
};

/// Counts the passages that hold each term.
struct Holders {
    void count(Id term, Id passage) {
        if (term >= tallies.size()) tallies.resize(term + 1, {0, no_id});
        auto& [passages, last] = tallies[term];
        passages += std::exchange(last, passage) != passage ? 1 : 0;
    }

    std::vector<std::pair<Id, Id>> tallies;
};

PackedMeaning packed(const WordVectors::Vector& sum) {
    const float length = sum.norm();
    if (length == 0) return PackedMeaning::Zero();
    return (sum.array() * (meaning_steps / length)).round().min(127.0F).max(-127.0F).cast<std::int8_t>();
}

/// Runs `work(first, end)` on stretches of passages that are long enough to be worth a report of progress.
void in_stretches(std::string_view stage, Id passages, const Workers& workers,
                  const std::function<void(Id, Id)>& work) {
    constexpr Id stretch = 1024;
    workers.for_each(stage, (passages + stretch - 1) / stretch, [&](std::size_t at, unsigned) {
        const auto first = static_cast<Id>(at * stretch);
        work(first, std::min(first + stretch, passages));
    });
}

}  // namespace

PassageIndex::PassageIndex(Inputs texts, const WordVectors* vectors, const Workers& workers) : vectors_(vectors) {
    const IdLists words = number_words(texts, workers);
    number_features(words);
    // A word's own length already makes little of one that is common everywhere.
    std::vector<WordVectors::Vector> meanings(has_meanings() ? tables_[word].size() : 0);
    for (Id own = 0; own < meanings.size(); ++own)
        meanings[own] = vectors_->of(tables_[word][own]) * std::sqrt(rarities_[features_[word][own]]);
    meanings_.resize(has_meanings() ? size() : 0);

    terms_.reserve(3 * words.items().size());
    in_stretches("Weighing words", size(), {.on_progress = workers.on_progress}, [&](Id first, Id end) {
        for (Id passage = first; passage < end; ++passage) {
            terms_.push_back(weigh(words[passage], roots_of(words[passage])));
            if (!has_meanings()) continue;
            Ids distinct(words[passage].begin(), words[passage].end());
            sort_unique(distinct);
            WordVectors::Vector sum = WordVectors::Vector::Zero();
            for (const Id own : distinct) sum += meanings[own];
            meanings_[passage] = packed(sum);
        }
    });
}

IdLists PassageIndex::number_words(Inputs texts, const Workers& workers) {
    std::vector<std::vector<Passage>> cuts(texts.size());
    workers.for_each("Cutting passages", texts.size(),
                     [&](std::size_t row, unsigned) { cuts[row] = split_passages(texts[row].text); });
    for (Id row = 0; row < cuts.size(); ++row) {
        passages_.insert(passages_.end(), cuts[row].begin(), cuts[row].end());
        if (size() > limits::passages)
            throw Error("the documents have more than the limit of " + counted(limits::passages, "passage"));
        documents_.resize(size(), row);
        firsts_.push_back(size());
    }
    IdLists numbered;
    WordVectors::Tally tally;
    in_stretches("Counting words", size(), {.on_progress = workers.on_progress}, [&](Id first, Id end) {
        for (Id passage = first; passage < end; ++passage) {
            const Words words(text_at(texts[documents_[passage]].text, passages_[passage].place), {});
            if (vectors_ != nullptr && passage % (size() / 2000 + 1) == 0) vectors_->tally(words, tally);
            Ids own(words.size());
            for (std::size_t at = 0; at < own.size(); ++at) {
                own[at] = tables_[word].add_padded(words[at]);
                if (own[at] == root_of_word_.size())
                    root_of_word_.push_back(tables_[root].add(root_of(stem_of(words[at]))));
            }
            numbered.push_back(own);
        }
    });
    if (!tally.is_english()) vectors_ = nullptr;
    return numbered;
}

void PassageIndex::number_features(const IdLists& words) {
    std::array<Holders, 3> holders;
    for (Id passage = 0; passage < size(); ++passage) {
        for (Id before = no_id; const Id own : words[passage]) {
            holders[word].count(own, passage);
            holders[root].count(root_of_word_[own], passage);
            if (before != no_id)
                holders[pair].count(tables_[pair].add(PairKey(before, root_of_word_[own]).text()), passage);
            before = root_of_word_[own];
        }
    }
    struct Term {
        Id passages;
        Kind kind;
        Id number;
    };
    std::vector<Term> kept;
    for (const Kind kind : {word, root, pair}) {
        features_[kind].assign(tables_[kind].size(), no_id);
        for (Id term = 0; term < tables_[kind].size(); ++term) {
            const Id passages = holders[kind].tallies[term].first;
            if (kind != pair || passages > 1) kept.push_back({passages, kind, term});
        }
    }
    std::ranges::stable_sort(kept, std::greater{}, &Term::passages);
    for (const auto [passages, kind, term] : kept) {
        features_[kind][term] = feature_count();
        rarities_.push_back(static_cast<float>(std::pow(std::log((1.0 + size()) / (1.0 + passages)) + 1, 0.8)));
        kinds_.push_back(kind);
    }
}

Ids PassageIndex::roots_of(IdSpan words) const {
    Ids roots(words.size());
    std::ranges::transform(words, roots.begin(), [&](Id own) { return root_of_word_[own]; });
    return roots;
}

SparseVector PassageIndex::weigh(IdSpan words, IdSpan roots) const {
    thread_local SparseSum counter;
    const auto count = [&](Kind kind, Id term) {
        if (term != no_id && features_[kind][term] != no_id) counter.add(features_[kind][term], 1);
    };
    for (std::size_t at = 0; at < words.size(); ++at) {
        count(word, words[at]);
        count(root, roots[at]);
        if (at > 0) count(pair, tables_[pair].find(PairKey(roots[at - 1], roots[at]).text()));
    }
    SparseVector terms = counter.take();
    std::array<double, 3> squares{};
    for (auto& [feature, value] : terms) {
        value = (value > 1 ? term_frequency(Weighting::sublinear, value) : 1) * rarities_[feature];
        squares[kinds_[feature]] += value * value;
    }
    for (const Kind kind : {word, root, pair})
        squares[kind] = std::sqrt(kind_shares[kind] / std::max(squares[kind], 1.0));
    for (auto& [feature, value] : terms) value *= static_cast<float>(squares[kinds_[feature]]);
    return terms;
}

const PackedMeaning& PassageIndex::meaning(Id passage) const {
    static const PackedMeaning none = PackedMeaning::Zero();
    return has_meanings() ? meanings_[passage] : none;
}

PassageIndex::Reading PassageIndex::read(std::string_view utf8) const {
    const Words words(utf8, {});
    Ids numbers;
    Ids roots;
    TermTable distinct;
    WordVectors::Vector sum = WordVectors::Vector::Zero();
    for (std::size_t at = 0; at < words.size(); ++at) {
        const Id own = numbers.emplace_back(tables_[word].find(words[at]));
        roots.push_back(tables_[root].find(root_of(stem_of(words[at]))));
        const Id earlier = distinct.size();
        if (!has_meanings() || distinct.add(words[at]) < earlier) continue;
        sum += vectors_->of(words[at]) * std::sqrt(own == no_id ? rarities_.back() : rarities_[features_[word][own]]);
    }
    return {weigh(numbers, roots), packed(sum)};
}

}  // namespace pandect
