#include "model/neural/word_reader.h"

#include <algorithm>

#include "base/flat.h"
#include "text/sentences.h"
#include "word_reader_generated.h"

namespace pandect {
namespace {

/// Before folding, so that a text and a key of the vectors fold alike. No word moves.
std::string with_masked_digits(std::string_view utf8) {
    std::string masked(utf8);
    std::ranges::replace_if(masked, [](char byte) { return byte >= '0' && byte <= '9'; }, 'D');
    return masked;
}

Id number_of(std::string_view word, const TermTable& words) {
    const Id term = words.find(word);
    return term == no_id ? WordReader::unknown : term + WordReader::first_word;
}

void pad_rows(Windows& rows) {
    std::size_t width = 0;
    for (const Ids& row : rows.pieces) width = std::max(width, row.size());
    for (Ids& row : rows.pieces) row.resize(width, WordReader::padding);
}

}  // namespace

void WordReader::learn_words(std::span<const std::string> texts, const CopyGroups& copies,
                             const VocabularyLimits& limits, const Workers& workers) {
    std::vector<std::string> masked;
    if (masks_digits) std::ranges::transform(texts, std::back_inserter(masked), with_masked_digits);
    VocabularyLimits own = limits;
    if (masks_digits) {
        const std::string& list = limits.excluded.list();
        own.excluded = ExcludedWords(list + '\n' + with_masked_digits(list));
    }
    const Window whole;
    words =
        std::move(fit_vocabularies(masks_digits ? masked : texts, text, {&whole, 1}, own, workers, copies)[0].terms);
}

WordReader WordReader::load(ByteView bytes) {
    const auto& root = verified_root<stored::WordReader>(bytes, "words");
    return {.text = {.folding = {.knows_all_scripts = root.knows_all_scripts()},
                     .stop_words = TermTable::from_lines(root.stop_words()->string_view())},
            .masks_digits = root.masks_digits(),
            .by_sentence = root.by_sentence(),
            .words = TermTable::from_lines(root.words()->string_view())};
}

Bytes WordReader::save() const {
    flatbuffers::FlatBufferBuilder builder;
    return finish_buffer(
        builder, stored::CreateWordReaderDirect(builder, words.to_lines().c_str(), text.stop_words.to_lines().c_str(),
                                                masks_digits, by_sentence, text.folding.knows_all_scripts));
}

Windows WordReader::read(std::string_view utf8, const WindowPlan& plan) const {
    const Words all = masks_digits ? Words(with_masked_digits(utf8), text) : Words(utf8, text);
    const std::vector<ByteRange> sentences = by_sentence ? split_sentences(utf8) : std::vector<ByteRange>();
    Windows rows;
    for (std::size_t word = 0, next_sentence = 0; word < all.size(); ++word) {
        const ByteRange place = all.source(word);
        bool opens_row = word == 0;
        for (; next_sentence < sentences.size() && sentences[next_sentence].begin <= place.begin; ++next_sentence) {
            opens_row = true;
        }
        if (opens_row && rows.pieces.size() == plan.most) break;
        if (opens_row) rows.pieces.emplace_back();
        if (rows.pieces.back().size() == plan.pieces) continue;
        rows.pieces.back().push_back(number_of(all[word], words));
        rows.places.push_back(place);
        rows.end = place.end;
    }
    pad_rows(rows);
    return rows;
}

Id WordReader::number_of_key(std::string_view key) const {
    const Words found(key, text);
    if (found.size() != 1 || found.source(0).begin != 0 || found.source(0).end != key.size()) return no_id;
    const Id number = number_of(found[0], words);
    return number == unknown ? no_id : number;
}

}  // namespace pandect
