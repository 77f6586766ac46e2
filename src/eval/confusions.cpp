#include "eval/confusions.h"

#include <algorithm>
#include <map>

namespace pandect {

std::vector<Confusion> commonest_confusions(std::span<const Judgement> documents, std::size_t most) {
    std::map<std::pair<Id, Id>, std::uint32_t> counts;
    for (const Judgement& document : documents) {
        const Ids assigned = document.assigned();
        Ids missed;
        Ids wrong = assigned.empty() ? Ids{no_id} : Ids();
        std::ranges::set_difference(document.gold, assigned, std::back_inserter(missed));
        std::ranges::set_difference(assigned, document.gold, std::back_inserter(wrong));
        for (const Id right : missed) {
            for (const Id instead : wrong) ++counts[{right, instead}];
        }
    }
    std::vector<Confusion> confusions;
    confusions.reserve(counts.size());
    for (const auto& [labels, count] : counts) confusions.push_back({labels.first, labels.second, count});
    std::ranges::stable_sort(confusions, std::greater{}, &Confusion::documents);
    confusions.resize(std::min(confusions.size(), most));
    return confusions;
}

}  // namespace pandect
