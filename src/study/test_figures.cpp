#include "study/test_figures.h"

#include <map>
#include <set>

#include "eval/label_figures.h"
#include "eval/significance.h"

namespace pandect::study {
namespace {

Json metrics_json(std::span<const Judgement> answers, const StudyData& data, const MetricOptions& options) {
    Json json{{"documents", answers.size()}};
    for (const auto& [name, value] : measure(answers, *data.labels, options))
        json[name] = value ? Json(*value) : Json();
    return json;
}

Json levels(std::span<const Judgement> answers, const StudyData& data, const MetricOptions& options) {
    Json tables = Json::array();
    std::set<std::uint32_t> tested;
    for (const Id label : data.test_labels.items()) tested.insert(data.reported[label].level);
    if (tested.size() < 2) return tables;
    for (const std::uint32_t level : tested) {
        const auto elsewhere = [&](Id label) { return data.reported[label].level != level; };
        std::vector<Judgement> own;
        for (Judgement answer : answers) {
            std::erase_if(answer.gold, elsewhere);
            std::erase_if(answer.ranked, [&](const RankedLabel& ranked) { return elsewhere(ranked.label); });
            if (!answer.gold.empty() || std::ranges::any_of(answer.ranked, &RankedLabel::assigned))
                own.push_back(std::move(answer));
        }
        tables.push_back({{"level", level}, {"metrics", metrics_json(own, data, options)}});
    }
    return tables;
}

Json per_label(std::span<const Judgement> answers, const StudyData& data) {
    Json list = Json::array();
    std::vector<std::uint32_t> examples(data.reported.size());
    std::ranges::transform(data.reported, examples.begin(), &ReportedLabel::training);
    for (const LabelFigures& own : label_figures(answers, examples)) {
        const Id place = data.reported[own.label].place;
        if (place == no_id || own.held_out + own.assigned == 0) continue;
        list.push_back({{"label", place}, {"precision", own.precision}, {"recall", own.recall}, {"f1", own.f1}});
    }
    return list;
}

Json confusion(std::span<const Judgement> answers, const StudyData& data) {
    Json list = Json::array();
    if (data.task != Task::single_label) return list;
    std::map<std::pair<Id, Id>, std::size_t> cells;
    for (const Judgement& answer : answers) {
        const Ids assigned = answer.assigned();
        ++cells[{data.reported[answer.gold[0]].place, assigned.empty() ? no_id : data.reported[assigned[0]].place}];
    }
    for (const auto& [cell, count] : cells) {
        list.push_back({{"right", cell.first},
                        {"assigned", cell.second == no_id ? Json() : Json(cell.second)},
                        {"documents", count}});
    }
    return list;
}

Json mistakes(std::span<const Judgement> answers, const StudyData& data) {
    constexpr std::size_t shown = 15;
    std::vector<std::pair<Id, RankedLabel>> wrong;
    for (Id row = 0; row < answers.size(); ++row) {
        const auto first = std::ranges::find_if(answers[row].ranked, [&](const RankedLabel& ranked) {
            return ranked.assigned && !std::ranges::binary_search(answers[row].gold, ranked.label) &&
                   data.reported[ranked.label].place != no_id;
        });
        if (first != answers[row].ranked.end()) wrong.emplace_back(row, *first);
    }
    std::ranges::stable_sort(wrong, std::greater{}, [](const auto& mistake) { return mistake.second.score; });
    Json list = Json::array();
    for (const auto& [row, ranked] : std::span(wrong).first(std::min(shown, wrong.size()))) {
        Ids right = answers[row].gold;
        for (Id& label : right) label = data.reported[label].place;
        list.push_back({{"id", data.excluded.redacted(data.test.ids[row])},
                        {"text", excerpt(data.test.inputs()[row], data.excluded)},
                        {"right", right},
                        {"assigned", data.reported[ranked.label].place},
                        {"score", rounded(ranked.score, 4)}});
    }
    return list;
}

}  // namespace

Json test_figures(std::span<const Judgement> answers, const StudyData& data, const MetricOptions& options, Seed seed,
                  const Workers& workers) {
    Json intervals = Json::object();
    for (const auto& [metric, low, high] : bootstrap_intervals(answers, seed, workers)) intervals[metric] = {low, high};
    std::string right;
    for (const Judgement& answer : answers) right += answer.assigned() == answer.gold ? '1' : '0';
    Json figures{{"metrics", metrics_json(answers, data, options)},
                 {"intervals", std::move(intervals)},
                 {"levels", levels(answers, data, options)},
                 {"per_label", per_label(answers, data)},
                 {"confusion", confusion(answers, data)},
                 {"mistakes", mistakes(answers, data)},
                 {"right", right}};
    std::vector<Judgement> on_new;
    for (std::size_t row = 0; row < answers.size(); ++row) {
        if (!data.test_copies[row]) on_new.push_back(answers[row]);
    }
    if (on_new.size() < answers.size()) figures["without_copies"] = metrics_json(on_new, data, options);
    return figures;
}

}  // namespace pandect::study
