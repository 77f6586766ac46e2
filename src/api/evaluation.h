#pragma once

#include "api/classifier.h"
#include "eval/headlines.h"
#include "labels/bands.h"

namespace pandect::api {

struct EvaluationRequest {
    MetricOptions metrics;
    std::size_t top = 1000;  ///< Labels ranked for each document, which a band's ranks depend on.
    bool always_assign = false;
    bool by_label = false;
    std::size_t confusions = 0;  ///< How many to list.
};

struct NamedLabel {
    std::string id;
    std::string name;
};

/// Percentages, which have no value where they would divide by zero.
struct LabelRow {
    NamedLabel label;
    std::uint32_t documents;  ///< That have it.
    std::uint32_t assigned;
    std::optional<double> precision;
    std::optional<double> recall;
    double f1;
};

struct ConfusionRow {
    NamedLabel right;
    std::optional<NamedLabel> assigned;  ///< Nothing where the documents got no label at all.
    std::uint32_t documents;
};

struct Evaluation {
    std::size_t documents;
    std::vector<Metric> metrics;
    std::vector<Figure> headlines;
    /// If they were asked for. The labels are those that are right or assigned at least once, commonest first.
    std::optional<std::vector<LabelRow>> labels;
    std::optional<std::vector<ConfusionRow>> confusions;

    std::string json() const;
};

/// Each document's answer, beside its right labels.
std::vector<Judgement> judge(const Classifier& classifier, Inputs documents, const IdLists& gold, const Query& query,
                             const Workers& workers);

/// Rows with no label are left out. `place` introduces a row's number in a warning.
Evaluation evaluate(const Classifier& classifier, std::vector<CorpusRow> rows, const EvaluationRequest& request,
                    const Caller& caller, std::string_view place = on_line);

}  // namespace pandect::api
