#include "features/vocabulary.h"

#include <algorithm>

namespace pandect {
namespace {

/// Counts the documents that each term occurs in.
class TermCounter {
public:
    void count(std::string_view term, Id document) {
        Tally& tally = tally_of(terms_.add_padded(term));
        tally.documents += tally.last_document != document ? 1 : 0;
        tally.last_document = document;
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
            for (std::size_t block = 0; block < windows.size(); ++block) {
                for_each_term(words, windows[block].ngrams, 0, windows[block].end_in(words),
                              [&](std::string_view term, std::size_t) {
                                  counters[worker][block].count(term, static_cast<Id>(group));
                              });
            }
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
