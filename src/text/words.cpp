#include "text/words.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/input_limits.h"
#include "text/citations.h"
#include "text/given_features.h"
#include "text/runs.h"
#include "text/word_folder.h"

namespace pandect {
namespace {

ByteRange range_of(std::size_t begin, std::size_t end) {
    return {.begin = static_cast<std::uint32_t>(begin), .end = static_cast<std::uint32_t>(end)};
}

}  // namespace

Words::Words(Input input, const TextSettings& settings) {
    check_document_size(input.text.size());
    if (input.features) {
        take_features(*input.features);
    } else {
        take_words(input.text, settings);
    }
    buffer_.append(TermTable::padding, ' ');
    if (input.features || settings.start.empty()) return;
    skipped_ = settings.start.find(*this, input.text);
    for (std::vector<ByteRange>* places : {&folded_, &sources_})
        places->erase(places->begin(), places->begin() + static_cast<std::ptrdiff_t>(skipped_));
}

Words Words::of_written_features(std::string_view row) {
    check_document_size(row.size());
    WrittenFeatures written;
    try {
        written = parse_given_features(row);
    } catch (const Error&) {
        return {"", {}};
    }
    Words words(written.features, {});
    for (const std::string_view pair : written.pairs) {
        const auto begin = static_cast<std::size_t>(pair.data() - row.data());
        words.sources_.push_back(range_of(begin, begin + pair.size()));
    }
    return words;
}

void Words::take_words(std::string_view utf8, const TextSettings& settings) {
    // Folding can lengthen a word, so the slow path makes room for itself. An ASCII word needs what it had.
    constexpr std::size_t spare = 2 * TermTable::padding + 1;
    const std::vector<Run> runs = find_runs(utf8);
    buffer_.resize(utf8.size() + spare);
    folded_.reserve(runs.size());
    sources_.reserve(runs.size());
    std::size_t used = 0;
    const std::vector<Citation> citations = settings.joins_citations ? find_citations(utf8) : std::vector<Citation>();
    auto citation = citations.begin();
    std::size_t cited_to = 0;
    const auto keep = [&](std::size_t length, std::size_t begin, std::size_t end) {
        if (begin < cited_to) return;
        while (citation != citations.end() && citation->number.end <= begin) ++citation;
        if (citation != citations.end() && citation->number.begin < end) {
            length = citation->term.size();
            begin = citation->number.begin;
            end = cited_to = citation->number.end;
            buffer_.resize(std::max(buffer_.size(), used + length + (utf8.size() - begin) + spare));
            citation->term.copy(&buffer_[used], length);
        }
        if (settings.stop_words.size() > 0 && settings.stop_words.find_padded({&buffer_[used], length}) != no_id)
            return;
        folded_.push_back(range_of(used, used + length));
        sources_.push_back(range_of(begin, end));
        buffer_[used + length] = ' ';
        used += length + 1;
    };

    std::string word;
    for (const Run run : runs) {
        if (run.is_ascii && run.end + TermTable::padding <= utf8.size()) {
            lower_ascii(&utf8[run.begin], run.end - run.begin, &buffer_[used]);
            keep(run.end - run.begin, run.begin, run.end);
            continue;
        }
        const std::string_view text = utf8.substr(0, run.end);
        WordFolder folder(text, settings.folding, word);
        for (std::size_t begin = find_word(text, run.begin); begin < text.size();) {
            word.clear();
            const std::size_t end = folder.fold(begin);
            buffer_.resize(std::max(buffer_.size(), used + word.size() + (utf8.size() - end) + spare));
            word.copy(&buffer_[used], word.size());
            if (folder.long_enough()) keep(word.size(), begin, end);
            begin = find_word(text, folder.resume_at());
        }
    }
    buffer_.resize(used);
}

IdSpan Words::numbers_in(const TermTable& table) const {
    if (std::exchange(numbered_by_, &table) != &table) numbers_ = table.find_all(buffer_.data(), folded_);
    return numbers_;
}

void Words::take_features(SparseRow row) {
    for (const auto [index, value] : row) {
        const std::size_t start = buffer_.size();
        buffer_.append("#").append(std::to_string(index));
        folded_.push_back(range_of(start, buffer_.size()));
        values_.push_back(value);
        buffer_ += ' ';
    }
}

std::size_t Words::count_within(std::size_t characters) const {
    std::size_t words = 0;
    for (std::size_t used = 0; words < size() && used < characters; ++words) {
        used += count_code_points((*this)[words]) + 1;
    }
    return words;
}

void check_document_size(std::size_t bytes) {
    if (bytes > limits::document_bytes) {
        throw Error("the text is longer than the limit of " + limits::in_mebibytes(limits::document_bytes));
    }
}

TermTable distinct_words(std::string_view utf8, bool strip_accents) {
    const Words words(utf8, {.folding = {strip_accents}});
    TermTable distinct;
    for (std::size_t word = 0; word < words.size(); ++word) distinct.add(words[word]);
    return distinct;
}

}  // namespace pandect
