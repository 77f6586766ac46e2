#include "features/vocabulary.h"

#include <algorithm>

#include "text/letter_pieces.h"

namespace pandect {
namespace {

/// Counts the documents that each term occurs in.
class TermCounter {
public:
    void count(const Words& words, const Window& window, const ExcludedWords& excluded, Id document) {
        const std::size_t end = window.end_in(words);
        for_each_term(words, window.ngrams, 0, end,
                      [&](std::string_view term, std::size_t) { count(terms_.add_padded(term), document); });
        for (std::size_t word = 0; window.piece_letters > 0 && word < end; ++word) {
            if (is_number(words[word]) || excluded.bars(words[word])) continue;
            for_each_piece(words[word], window.piece_letters,
                           [&](std::string_view piece) { count(terms_.add(piece), document); });
        }
    }

    void absorb(const TermCounter& other) {
        for (Id id = 0; id < other.terms_.size(); ++id) {
            tally_of(terms_.add(other.terms_[id])).documents += other.tallies_[id].documents;
        }
    }

    Vocabulary select(const VocabularyLimits& limits) const {
        Ids kept = first_ids(terms_.size());
        std::erase_if(
            kept, [&](Id id) { return tallies_[id].documents < limits.min_df || limits.excluded.bars(terms_[id]); });
        std::ranges::sort(kept, [&](Id left, Id right) {
            return std::pair(tallies_[right].documents, terms_[left]) <
                   std::pair(tallies_[left].documents, terms_[right]);
        });
        if (limits.max_terms > 0 && kept.size() > limits.max_terms) kept.resize(limits.max_terms);

        Vocabulary vocabulary;
        for (const Id id : kept) {
            vocabulary.terms.add(terms_[id]);
            vocabulary.document_counts.push_back(tallies_[id].documents);
        }
        return vocabulary;
    }

private:
    struct Tally {
        std::uint32_t documents = 0;
        Id last_document = no_id;
    };

    void count(Id term, Id document) {
        Tally& tally = tally_of(term);
        tally.documents += tally.last_document != document ? 1 : 0;
        tally.last_document = document;
    }

    Tally& tally_of(Id id) {
        if (id == tallies_.size()) tallies_.emplace_back();
        return tallies_[id];
    }

    TermTable terms_;
    std::vector<Tally> tallies_;
};

}  // namespace

std::vector<Vocabulary> fit_vocabularies(Inputs texts, const TextSettings& settings, std::span<const Window> windows,
                                         const VocabularyLimits& limits, const Workers& workers,
                                         const CopyGroups& copies) {
    std::vector counters(workers.threads, std::vector<TermCounter>(windows.size()));
    const IdLists groups = copies.members(texts.size());
    workers.for_each("Counting words", groups.size(), [&](std::size_t group, unsigned worker) {
        for (const Id document : groups[group]) {
            const Words words(texts[document], settings);
            for (std::size_t block = 0; block < windows.size(); ++block)
                counters[worker][block].count(words, windows[block], limits.excluded, static_cast<Id>(group));
        }
    });

    std::vector<Vocabulary> vocabularies;
    for (std::size_t block = 0; block < windows.size(); ++block) {
        TermCounter& total = counters[0][block];
        for (unsigned worker = 1; worker < workers.threads; ++worker) total.absorb(counters[worker][block]);
        vocabularies.push_back(total.select(limits));
    }
    return vocabularies;
}

}  // namespace pandect
