#include "model/classified.h"

#include "text/passages.h"

namespace pandect {
namespace {

/// In order, without the empty ones, and with those that overlap made one.
void tidy_places(std::vector<ByteRange>& places) {
    std::ranges::sort(places, {}, &ByteRange::begin);
    std::vector<ByteRange> apart;
    for (const ByteRange place : places) {
        if (!apart.empty() && place.begin < apart.back().end) {
            apart.back().end = std::max(apart.back().end, place.end);
        } else if (place.begin < place.end && apart.size() < most_evidence_places) {
            apart.push_back(place);
        }
    }
    places = std::move(apart);
}

/// One word of the original may have become several in English, and then has the weight of them all.
std::vector<Evidence> evidence_in_original(std::vector<Evidence> pieces, const Translation& english,
                                           std::string_view original) {
    std::vector<Evidence> merged;
    for (Evidence& piece : pieces) {
        for (ByteRange& place : piece.places) place = english.source(place);
        tidy_places(piece.places);
        if (piece.places.empty()) continue;
        piece.text = text_at(original, piece.places[0]);
        const auto same = std::ranges::find(merged, piece.text, &Evidence::text);
        if (same == merged.end()) {
            merged.push_back(std::move(piece));
            continue;
        }
        same->weight += piece.weight;
        same->places.insert(same->places.end(), piece.places.begin(), piece.places.end());
        tidy_places(same->places);
        same->text = text_at(original, same->places[0]);
    }
    std::erase_if(merged, [](const Evidence& piece) { return piece.weight == 0; });
    // Those for the label come first, and on each side the strongest.
    std::ranges::sort(merged, {}, [](const Evidence& piece) {
        return std::tuple(piece.weight < 0, -std::abs(piece.weight), piece.places[0].begin);
    });
    return merged;
}

}  // namespace

bool Classified::is_in_doubt() const {
    return std::ranges::none_of(labels, &RankedLabel::assigned) || 10 * recognition.known < 9 * recognition.words;
}

void Classified::offer_lexicon(const SpellOption& spell) {
    constexpr std::string_view cause = "it may be in another language";
    needs_lexicon = true;
    if (std::ranges::any_of(labels, &RankedLabel::assigned)) return;
    if (reason.empty()) reason = "the model is not sure of any label for the text";
    if (!reason.ends_with(cause)) reason.append("; ").append(cause);
    reason.append("; to read the EU's languages, give " + spell("lexicon") + " ").append(shipped_lexicon_name);
}

Classified in_original(Prediction of_english, const ForeignText& foreign, std::string_view original) {
    Classified own{std::move(of_english), foreign.language};
    for (std::vector<Evidence>& pieces : own.evidence)
        pieces = evidence_in_original(std::move(pieces), foreign.english, original);
    if (own.passages) {
        for (LabelledPassage& passage : *own.passages) passage.place = foreign.english.source(passage.place);
    }
    return own;
}

}  // namespace pandect
