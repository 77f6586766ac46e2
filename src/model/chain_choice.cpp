#include "model/chain_choice.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace pandect {

void assign_chain(std::vector<RankedLabel>& labels, float threshold, const LabelTable& table) {
    std::unordered_map<Id, std::size_t> places;
    for (std::size_t at = 0; at < labels.size(); ++at) places[labels[at].label] = at;
    for (std::size_t at = 0; at < labels.size(); ++at) {
        const Id parent = table.parent(labels[at].label);
        if (parent != no_id && places.emplace(parent, labels.size()).second)
            labels.push_back({parent, labels[at].score, false});
    }

    Id end = no_id;
    std::pair best(false, -std::numeric_limits<double>::infinity());
    for (const RankedLabel& label : labels) {
        std::pair merit(table.can_end_chain(label.label), 0.0);
        for (Id step = label.label; step != no_id; step = table.parent(step))
            merit.second += labels[places[step]].score - threshold;
        if (merit > best) {
            best = merit;
            end = label.label;
        }
    }
    for (Id step = end; step != no_id; step = table.parent(step)) labels[places[step]].assigned = true;

    for (RankedLabel& label : labels) {
        for (Id above = table.parent(label.label); above != no_id; above = table.parent(above)) {
            label.score = std::min(label.score, labels[places[above]].score);
        }
    }
}

}  // namespace pandect
