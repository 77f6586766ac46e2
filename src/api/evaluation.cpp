#include "api/evaluation.h"

#include "api/marked_rows.h"
#include "base/json.h"
#include "eval/confusions.h"
#include "eval/label_figures.h"

namespace pandect::api {
namespace {

/// The table's labels, and then those that it lacks, as `LabelTable::number` numbers them.
std::vector<NamedLabel> name_labels(const LabelTable& table, std::span<const LabelNames> documents) {
    std::vector<NamedLabel> named;
    named.reserve(table.size());
    for (Id label = 0; label < table.size(); ++label)
        named.push_back({std::string(table.id(label)), table.name(label)});
    TermTable unknown;
    for (const LabelNames& ids : documents) {
        for (const std::string& id : ids) {
            if (table.find(id) == no_id && table.size() + unknown.add(id) == named.size()) named.push_back({id, id});
        }
    }
    return named;
}

std::vector<LabelRow> label_rows(std::span<const Judgement> judgements, std::span<const NamedLabel> named) {
    std::vector<LabelRow> rows;
    for (const LabelFigures& own : label_figures(judgements, std::vector<std::uint32_t>(named.size()))) {
        if (own.held_out + own.assigned == 0) continue;
        const auto over = [](std::uint32_t whole, double figure) {
            return whole > 0 ? std::optional(figure) : std::nullopt;
        };
        rows.push_back({named[own.label], own.held_out, own.assigned, over(own.assigned, own.precision),
                        over(own.held_out, own.recall), own.f1});
    }
    std::ranges::stable_sort(rows, std::greater{}, &LabelRow::documents);
    return rows;
}

Json or_null(const std::optional<double>& figure) { return figure ? Json(*figure) : Json(); }
Json named_json(const NamedLabel& label) { return {{"id", label.id}, {"name", label.name}}; }

}  // namespace

std::string Evaluation::json() const {
    Json all{{"documents", documents}};
    for (const auto& [name, value] : metrics) all[name] = or_null(value);
    for (const auto& [name, value, context] : headlines) {
        if (!context) continue;
        all.update(
            {{name + "_low", context->low}, {name + "_high", context->high}, {name + "_baseline", context->baseline}});
    }
    if (labels) {
        Json& list = all["labels"] = Json::array();
        for (const LabelRow& row : *labels) {
            list.emplace_back(named_json(row.label))
                .update({{"documents", row.documents},
                         {"assigned", row.assigned},
                         {"precision", or_null(row.precision)},
                         {"recall", or_null(row.recall)},
                         {"f1", row.f1}});
        }
    }
    if (confusions) {
        Json& list = all["confusions"] = Json::array();
        for (const ConfusionRow& row : *confusions) {
            list.push_back({{"right", named_json(row.right)},
                            {"assigned", row.assigned ? named_json(*row.assigned) : Json()},
                            {"documents", row.documents}});
        }
    }
    return dump(all);
}

std::vector<Judgement> judge(const Classifier& classifier, Inputs documents, const IdLists& gold, const Query& query,
                             const Workers& workers) {
    std::vector<Judgement> judgements;
    for (Classified& prediction : classifier.classify(documents, query, workers)) {
        const IdSpan right = gold[judgements.size()];
        judgements.push_back({std::move(prediction.labels), {right.begin(), right.end()}});
    }
    return judgements;
}

Evaluation evaluate(const Classifier& classifier, std::vector<CorpusRow> rows, const EvaluationRequest& request,
                    const Caller& caller, std::string_view place) {
    if (request.metrics.ranks.empty() || std::ranges::min(request.metrics.ranks) == 0) {
        throw Misuse(option_name("k") + " needs ranks from 1 up");
    }
    const Model& model = classifier.model();
    if (model.reads_passages()) label_by_passages(rows);
    if (std::ranges::all_of(rows, lacks_labels)) throw Error("no row has a label");
    const auto is_unjudged = [&](const CorpusRow& row) {
        return lacks_labels(row) && !(row.passages && model.reads_passages());
    };
    warn_of_rows(rows, "with no label left out", is_unjudged, caller.warn, place);
    warn_of_rows(rows, "with no text counted as wrong", lacks_text, caller.warn, place);
    warn_of_repeated_ids(rows, caller.warn);
    std::erase_if(rows, is_unjudged);

    std::vector<LabelNames> names(rows.size());
    std::ranges::transform(rows, names.begin(), &CorpusRow::labels);
    const IdLists gold = model.labels().number(names);
    const auto unknown = std::ranges::count_if(gold.items(), [&](Id label) { return label >= model.labels().size(); });
    if (2 * static_cast<std::size_t>(unknown) > gold.items().size()) {
        const std::string advice = "; give the " + option_name("label-field") + " that it was trained with";
        caller.warn("the model lacks most of these labels" + (place == on_line ? advice : ""));
    }
    const Query query{.top = std::max<std::size_t>(request.top, std::ranges::max(request.metrics.ranks)),
                      .always_assign = request.always_assign};
    const std::vector<Judgement> judgements = judge(classifier, rows, gold, query, caller.workers);

    Evaluation evaluation{rows.size(), measure(judgements, model.labels(), request.metrics),
                          headline_figures(judgements, model.labels(), model.decision().task)};
    const std::vector<NamedLabel> named = name_labels(model.labels(), names);
    if (request.by_label) evaluation.labels = label_rows(judgements, named);
    if (request.confusions == 0) return evaluation;
    evaluation.confusions.emplace();
    for (const auto [right, assigned, documents] : commonest_confusions(judgements, request.confusions)) {
        evaluation.confusions->push_back(
            {named[right], assigned == no_id ? std::nullopt : std::optional(named[assigned]), documents});
    }
    return evaluation;
}

}  // namespace pandect::api
