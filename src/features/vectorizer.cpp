#include "features/vectorizer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/input_limits.h"
#include "base/team.h"
#include "features/fit_start_finder.h"
#include "text/citations.h"

namespace pandect {
namespace {

constexpr int known_counts = 128;
const auto dampened_counts = [] {
    std::array<float, known_counts> values{};
    for (int count = 1; count < known_counts; ++count)
        values[count] = term_frequency(Weighting::sublinear, static_cast<float>(count));
    return values;
}();

/// Whether there is a citation in about every thousand words, or more often.
bool cite_often(Inputs texts) {
    constexpr std::size_t sample_size = 300;
    constexpr std::size_t first_bytes = 20'000;
    constexpr std::size_t bytes_of_a_thousand_words = 7000;
    std::size_t citations = 0;
    std::size_t bytes = 0;
    for (std::size_t row = 0; row < texts.size(); row += texts.size() / sample_size + 1) {
        const std::string_view text = texts[row].text.substr(0, first_bytes);
        citations += find_citations(text).size();
        bytes += text.size();
    }
    return citations * bytes_of_a_thousand_words > bytes;
}

}  // namespace

Error no_shared_words(const FeatureOptions& options) {
    return Error("no word occurs in " + std::to_string(options.vocabulary.min_df) +
                 " or more documents that are not copies of each other; add documents or lower " +
                 option_name("min-df"));
}

Vectorizer::Vectorizer(TextSettings text, Weighting weighting, std::uint32_t documents,
                       std::vector<FeatureBlock> blocks)
    : text_(std::move(text)), weighting_(weighting), documents_(documents), blocks_(std::move(blocks)) {
    for (const FeatureBlock& block : blocks_) {
        const auto& [terms, counts] = block.vocabulary;
        for (Id term = 0; term < terms.size(); ++term) {
            // Terms come in order of their counts, so most have the one before's.
            const bool is_as_rare = term > 0 && counts[term] == counts[term - 1];
            idf_.push_back(is_as_rare ? idf_.back()
                                      : static_cast<float>(std::log((1.0 + documents) / (1.0 + counts[term])) + 1));
            citations_.push_back(text_.joins_citations && is_citation(terms[term]));
        }
        pieces_.emplace_back(terms, terms, block.window.piece_letters);
    }
}

Vectorizer Vectorizer::fit_given(Inputs rows, std::uint32_t max_terms, const Workers& workers,
                                 const CopyGroups& copies) {
    const Window whole;
    auto vocabularies = fit_vocabularies(rows, {}, {&whole, 1}, {.min_df = 1, .max_terms = max_terms}, workers, copies);
    return {{}, Weighting::given, copies.count(rows.size()), {{whole, 1, std::move(vocabularies[0])}}};
}

Vectorizer Vectorizer::fit(Inputs texts, const FeatureOptions& options, const Workers& workers,
                           const CopyGroups& copies) {
    if (texts.are_features()) return fit_given(texts, options.vocabulary.max_terms, workers, copies);
    if (options.ngrams < 1 || options.ngrams > limits::ngram_words) {
        throw Error("n-grams must have 1 to " + std::to_string(limits::ngram_words) + " words");
    }
    TextSettings text = options.text;
    // A model that knows no citations would see nothing of a stranger's, whose numbers should count against it.
    text.joins_citations = text.joins_citations && cite_often(texts);
    std::vector<Window> windows{{.ngrams = options.ngrams, .piece_letters = options.piece_letters.value_or(0)}};
    if (options.opening_characters > 0) {
        windows.push_back({2, options.opening_characters, windows[0].piece_letters});
        text.start = fit_start_finder(texts, text, options.vocabulary, copies, workers);
    }

    std::vector<FeatureBlock> blocks;
    for (Vocabulary& vocabulary : fit_vocabularies(texts, text, windows, options.vocabulary, workers, copies)) {
        blocks.push_back({windows[blocks.size()], blocks.empty() ? 1 : options.opening_weight, std::move(vocabulary)});
    }
    if (blocks[0].vocabulary.terms.size() == 0 && !options.may_be_empty) throw no_shared_words(options);
    return {std::move(text), options.weighting.value_or(Weighting::sublinear), copies.count(texts.size()),
            std::move(blocks)};
}

Words Vectorizer::split(Input input) const {
    if (weighting_ == Weighting::given && !input.features) return Words::of_written_features(input.text);
    return {input, text_};
}

SparseVector Vectorizer::count_block(const Words& words, std::size_t block_number, Id first_feature, std::size_t first,
                                     std::size_t end) const {
    const FeatureBlock& block = blocks_[block_number];
    // An act states its subject first. A word this far in counts half.
    const float half_way = block.window.characters == 0 ? 300 : 30;
    const bool fading = weighting_ == Weighting::leading;
    thread_local SparseSum own_counter;
    SparseSum& counter = own_counter;
    const auto count = [&](Id id, std::size_t place) {
        if (id == no_id) return;
        const float value = weighting_ == Weighting::given ? words.value(place) : 1;
        counter.add(first_feature + id, fading ? half_way / (half_way + static_cast<float>(place - first)) : value);
    };
    const TermTable& terms = block.vocabulary.terms;
    const bool is_of_all_words = block.window.ngrams == 1 && block.window.characters == 0;
    const IdSpan ids = is_of_all_words ? words.numbers_in(terms) : IdSpan();
    if (is_of_all_words) {
        for (std::size_t place = first; place < end; ++place) count(ids[place], place);
    } else if (first < end) {
        const char* start = words[first].data();
        std::vector<ByteRange> ranges;
        Ids places;
        for_each_term(words, block.window.ngrams, first, end, [&](std::string_view term, std::size_t place) {
            const auto begin = static_cast<std::uint32_t>(term.data() - start);
            ranges.push_back({begin, begin + static_cast<std::uint32_t>(term.size())});
            places.push_back(static_cast<Id>(place));
        });
        for (std::size_t at = 0; const Id id : terms.find_all(start, ranges)) count(id, places[at++]);
    }
    for (std::size_t place = first; block.window.piece_letters > 0 && place < end; ++place) {
        const Id word = is_of_all_words ? ids[place] : terms.find_padded(words[place]);
        pieces_[block_number].for_each(words[place], word, terms, [&](Id piece) { count(piece, place); });
    }
    return counter.take();
}

SparseVector Vectorizer::weigh(SparseVector part, const FeatureBlock& block) const {
    if (weighting_ == Weighting::given) return part;
    for (Entry& entry : part) {
        const bool known = weighting_ == Weighting::sublinear && entry.value < known_counts;
        entry.value =
            known ? dampened_counts[static_cast<std::size_t>(entry.value)] : term_frequency(weighting_, entry.value);
        entry.value *= weighting_ == Weighting::counts ? block.weight : idf_[entry.index];
    }
    if (weighting_ != Weighting::counts) set_norm(part, block.weight);
    return part;
}

SparseVector Vectorizer::join_blocks(const Words& words, bool weighed) const {
    SparseVector features;
    Id first_feature = 0;
    for (std::size_t number = 0; const FeatureBlock& block : blocks_) {
        SparseVector part = count_block(words, number++, first_feature, 0, block.window.end_in(words));
        if (weighed) part = weigh(std::move(part), block);
        features.insert(features.end(), part.begin(), part.end());
        first_feature += block.vocabulary.terms.size();
    }
    return features;
}

SparseVector Vectorizer::transform(const Words& words) const { return join_blocks(words, true); }
SparseVector Vectorizer::count(const Words& words) const { return join_blocks(words, false); }

SparseVector Vectorizer::transform_passage(const Words& words, std::size_t first, std::size_t end) const {
    return weigh(count_block(words, 0, 0, first, std::min(end, words.size())), blocks_.front());
}

std::string_view Vectorizer::term(Id feature) const {
    auto block = blocks_.begin();
    for (; feature >= block->vocabulary.terms.size(); ++block) feature -= block->vocabulary.terms.size();
    return block->vocabulary.terms[feature];
}

SparseRows Vectorizer::transform(Inputs texts, const Workers& workers) const {
    return flatten(share(workers, "Weighing words", texts.size(),
                         [&](std::size_t row, unsigned) { return transform(split(texts[row])); }));
}

}  // namespace pandect
