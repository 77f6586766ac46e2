#include "model/neural/windows.h"

#include <algorithm>

namespace pandect {

bool Windows::hold(ByteRange place) const {
    return places.empty() ? place.begin < end : std::ranges::binary_search(places, place.begin, {}, &ByteRange::begin);
}

Windows cut_windows(std::string_view utf8, const WordPieces& tokenizer, const WindowPlan& plan) {
    const std::size_t room = plan.pieces - 2;
    const std::vector<Piece> pieces = tokenizer.split(utf8, room * plan.most);
    Windows windows{.end = pieces.empty() ? 0 : pieces.back().word_end};
    for (std::size_t first = 0; first < pieces.size(); first += room) {
        Ids& window = windows.pieces.emplace_back(1, tokenizer.rules().opening);
        for (std::size_t at = first; at < std::min(first + room, pieces.size()); ++at) window.push_back(pieces[at].id);
        window.push_back(tokenizer.rules().closing);
    }
    return windows;
}

std::vector<WindowLogits> summarise_windows(std::span<const float> logits, std::size_t labels) {
    if (logits.empty()) return {};
    const std::size_t windows = logits.size() / labels;
    std::vector<WindowLogits> summary(labels);
    for (std::size_t label = 0; label < labels; ++label) {
        WindowLogits& own = summary[label] = {logits[label], 0, logits[label]};
        for (std::size_t at = label; at < logits.size(); at += labels) {
            own.mean += logits[at] / static_cast<float>(windows);
            own.most = std::max(own.most, logits[at]);
        }
    }
    return summary;
}

}  // namespace pandect
