#include "features/vocabulary.h"

#include <algorithm>
#include <utility>

#include "text/letter_pieces.h"

namespace pandect {
namespace {

/// Counts the documents that each term occurs in.
class TermCounter {
public:
    void count(const Words& words, const Window& window, const ExcludedWords& excluded, Id document) {
        const std::size_t end = window.end_in(words);
        for_each_term(words, window.ngrams, 0, end, [&](std::string_view term, std::size_t word) {
            const Id id = terms_.add_padded(term);
            if (!count(id, document) || window.piece_letters == 0 || term.size() > words[word].size()) return;
            for (const Id piece : pieces_of(id, term, window, excluded)) count(piece, document);
        });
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
        Id pieces = no_id;  ///< Its place in `pieces_`, once a word has been cut.
    };

    /// Returns whether the term is new to the document.
    bool count(Id term, Id document) {
        Tally& tally = tally_of(term);
        const bool is_new = std::exchange(tally.last_document, document) != document;
        tally.documents += is_new ? 1 : 0;
        return is_new;
    }

    IdSpan pieces_of(Id id, std::string_view word, const Window& window, const ExcludedWords& excluded) {
        if (tallies_[id].pieces == no_id) {
            Ids own;
            if (!is_number(word) && !excluded.bars(word))
                for_each_piece(word, window.piece_letters,
                               [&](std::string_view piece) { own.push_back(terms_.add(piece)); });
            tallies_.resize(terms_.size());
            tallies_[id].pieces = static_cast<Id>(pieces_.size());
            pieces_.push_back(own);
        }
        return pieces_[tallies_[id].pieces];
    }

    Tally& tally_of(Id id) {
        if (id == tallies_.size()) tallies_.emplace_back();
        return tallies_[id];
    }

    TermTable terms_;
    std::vector<Tally> tallies_;
    IdLists pieces_;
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

    std::vector<Vocabulary> vocabularies(windows.size());
    workers.for_each({}, windows.size(), [&](std::size_t block, unsigned) {
        TermCounter& total = counters[0][block];
        for (unsigned worker = 1; worker < workers.threads; ++worker) total.absorb(counters[worker][block]);
        vocabularies[block] = total.select(limits);
    });
    return vocabularies;
}

}  // namespace pandect
