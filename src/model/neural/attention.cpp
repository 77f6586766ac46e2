#include "model/neural/attention.h"

#include <algorithm>

#include "base/flat.h"
#include "model/neural/word_reader.h"
#include "text/passages.h"

namespace pandect {
namespace {

/// Attention is never quite zero. Under this part of the greatest share, a word or one of its places is not shown.
constexpr float faint = 0.05F;

struct Glance {
    ByteRange place;
    float share;
};

std::vector<ByteRange> clear_places(std::span<const Glance> glances) {
    const float greatest = std::ranges::max(glances, {}, &Glance::share).share;
    std::vector<ByteRange> places;
    for (const auto [place, share] : glances) {
        if (share >= faint * greatest && places.size() < most_evidence_places) places.push_back(place);
    }
    return places;
}

}  // namespace

Attention::Attention(std::span<const float> values, const Windows& input, std::string_view utf8)
    : values_(values),
      input_(input),
      utf8_(utf8),
      row_size_(1 + (input.pieces.empty() ? 0 : input.pieces.size() * input.pieces[0].size())) {
    if (values.size() % row_size_ != 0 || !std::ranges::all_of(values, is_moderate)) {
        throw Error("the network did not give its attention to each word");
    }
}

std::span<const float> Attention::shares_for(Id label) const {
    for (std::size_t at = 0; at < values_.size(); at += row_size_) {
        if (values_[at] < 0 || values_[at] == static_cast<float>(label)) return values_.subspan(at + 1, row_size_ - 1);
    }
    return {};
}

std::vector<Evidence> Attention::strongest(Id label) const {
    const std::span<const float> shares = shares_for(label);
    TermTable distinct;
    std::vector<std::vector<Glance>> glances;
    std::vector<ScoredLabel> totals;
    for (std::size_t cell = 0, read = 0; cell < shares.size(); ++cell) {
        const std::size_t width = input_.pieces[0].size();
        const Id number = input_.pieces[cell / width][cell % width];
        if (number == WordReader::padding) continue;
        const ByteRange place = input_.places[read++];
        if (shares[cell] <= 0) continue;
        // Unknown words share one number, and are told apart as they are written.
        const Id word =
            distinct.add(number == WordReader::unknown ? text_at(utf8_, place) : "#" + std::to_string(number));
        if (word == totals.size()) {
            totals.push_back({word, 0});
            glances.emplace_back();
        }
        totals[word].score += shares[cell];
        glances[word].push_back({place, shares[cell]});
    }

    keep_best(totals, most_evidence_words);
    std::vector<Evidence> evidence;
    for (const auto [word, total] : totals) {
        if (total < faint * totals[0].score) break;
        std::vector<ByteRange> places = clear_places(glances[word]);
        evidence.push_back({std::string(text_at(utf8_, places[0])), total, std::move(places), true});
    }
    return evidence;
}

}  // namespace pandect
