#include "eval/held_out_figures.h"

#include <algorithm>
#include <array>

namespace pandect {

constexpr std::uint32_t depth = 5;

std::vector<Judgement> held_out_judgements(const TrainedModel& trained) {
    const Decision& decision = trained.parts.decision;
    std::vector<Judgement> documents;
    documents.reserve(trained.held_out.size());
    for (const HeldOut& document : trained.held_out) {
        documents.push_back({decision.rank(document.best, depth, trained.parts.schema.labels), document.gold});
    }
    return documents;
}

std::vector<Figure> held_out_figures(const TrainedModel& trained) {
    const Decision& decision = trained.parts.decision;
    const std::vector<Judgement> documents = held_out_judgements(trained);
    using Names = std::array<std::string_view, 3>;
    const Names headlines =
        decision.task == Task::single_label ? Names{"accuracy", "macro_f1", "ece"} : Names{"rp@5", "micro_f1", "ece"};
    std::vector<Figure> figures;
    for (const auto& [name, value] : measure(documents, trained.parts.schema.labels, {.ranks = {depth}})) {
        if (value && std::ranges::count(headlines, name) > 0) figures.push_back({name, *value});
    }
    return figures;
}

}  // namespace pandect
