#include "backends/cuda/batch_scorer.h"

#include <algorithm>
#include <cmath>

#include "methods/duels.h"

namespace pandect::cuda {
namespace {

/// How many labels reach the margin is not known beforehand, but it is seldom more than this.
std::size_t first_guess(const Wanted& wanted) {
    constexpr std::size_t usual_most = 16;
    return std::max<std::size_t>(wanted.count, std::isinf(wanted.margin) ? 1 : usual_most);
}

std::vector<ScoredLabel> after_duels(std::span<const ScoredLabel> duels, Id labels) {
    std::vector<float> margins(duels.size());
    for (const auto [duel, margin] : duels) margins[duel] = margin;
    return decide_duels(margins, labels);
}

}  // namespace

BatchScorer::BatchScorer(Device& device, const Vectorizer& vectorizer, std::unique_ptr<DeviceScorer> scorer,
                         std::size_t batch_bytes)
    : device_(device),
      documents_(device, vectorizer),
      scorer_(std::move(scorer)),
      best_(device),
      batch_bytes_(std::min({batch_bytes, most_batch_bytes, device.free_bytes() / 2})) {}

std::size_t BatchScorer::batch_size(std::span<const SparseVector> counts) const {
    const std::size_t for_any = scorer_->bytes_per_document() + ListBuffer::bytes_per_list(scorer_->most_labels());
    std::size_t bytes = 0;
    for (std::size_t taken = 0; taken < counts.size(); ++taken) {
        bytes += for_any + DocumentBuffer::bytes_for(counts[taken]);
        if (bytes > batch_bytes_ && taken > 0) return taken;
    }
    return counts.size();
}

LabelLists BatchScorer::score(std::span<const SparseVector> counts, const Wanted& wanted) {
    const Id paired = scorer_->paired_labels();
    LabelLists all;
    all.reserve(counts.size());
    while (!counts.empty()) {
        const std::size_t size = batch_size(counts);
        for (std::vector<ScoredLabel>& list : score_batch(counts.first(size), paired > 0 ? Wanted{} : wanted)) {
            all.push_back(paired > 0 ? after_duels(list, paired) : std::move(list));
        }
        counts = counts.subspan(size);
    }
    return all;
}

LabelLists BatchScorer::score_batch(std::span<const SparseVector> counts, const Wanted& wanted) {
    documents_.upload(counts);
    const Lists scored = scorer_->score(documents_.weigh());
    std::size_t most = first_guess(wanted);
    for (; most < scored.room; most *= 4) {
        best_.select(scored, most);
        LabelLists lists = best_.download();
        const auto may_lack_some = [&](const std::vector<ScoredLabel>& list) {
            return list.size() == most && std::ranges::min(list, {}, &ScoredLabel::score).score >= wanted.margin;
        };
        if (std::ranges::none_of(lists, may_lack_some)) return lists;
    }
    // A chain is chosen from all labels, and its ties go by their order, which must not be left to threads.
    best_.select(scored, most);
    LabelLists lists = best_.download();
    for (std::vector<ScoredLabel>& list : lists) std::ranges::sort(list, {}, &ScoredLabel::label);
    return lists;
}

void BatchScorer::repeat(const Wanted& wanted) {
    best_.select(scorer_->score(documents_.weigh()), first_guess(wanted));
    device_.wait();
}

}  // namespace pandect::cuda
