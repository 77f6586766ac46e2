#include "cli/prediction_csv.h"

#include "cli/terminal.h"

namespace pandect::cli {
namespace {

std::string notes_of(const CorpusRow& input, const Prediction& prediction) {
    Cells notes = input.warnings;
    if (!prediction.reason.empty()) notes.insert(notes.begin(), prediction.reason);
    return input.error.empty() ? join(notes, "; ") : "not read: " + input.error;
}

std::string language_column(const Results& results) {
    return results.classifier.lexicon() != nullptr ? ",language" : "";
}

std::string ended_row(Cells cells, const Results& results, std::size_t row) {
    if (results.classifier.lexicon() != nullptr) cells.push_back(results.predictions[row].language);
    return csv_row(cells) + '\n';
}

}  // namespace

std::string csv_header(const Results& results) {
    return std::string("id,labels,names,top_labels,top_names,top_scores,reason") +
           (results.explained ? ",top_evidence" : "") +
           (results.classifier.network() != nullptr ? ",words_read,words" : "") +
           (results.labels().has_uris() ? ",uris,top_uris" : "") + language_column(results) + '\n';
}

std::string as_csv(const Results& results, std::string_view label_separator) {
    const LabelTable& table = results.labels();
    const bool has_uris = table.has_uris();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const Prediction& prediction = results.predictions[row];
        struct {
            Cells ids, names, uris;
        } assigned, top;
        Cells scores;
        Cells evidence;
        for (const RankedLabel& label : prediction.labels) {
            evidence.push_back(evidence_summary(prediction, scores.size()));
            scores.push_back(fixed(label.score, 4));
            for (auto* list : {&top, &assigned}) {
                if (list == &assigned && !label.assigned) continue;
                list->ids.emplace_back(table.id(label.label));
                list->names.push_back(results.name(label.label));
                list->uris.emplace_back(table.uri(label.label));
            }
        }
        const CorpusRow& input = results.rows[row];
        Cells cells{input.id};
        for (const Cells* list : {&assigned.ids, &assigned.names, &top.ids, &top.names, &scores}) {
            cells.push_back(join(*list, label_separator));
        }
        cells.push_back(notes_of(input, prediction));
        if (results.explained) cells.push_back(join(evidence, label_separator));
        if (const auto& read = prediction.coverage) {
            cells.insert(cells.end(), {std::to_string(read->words_read), std::to_string(read->words)});
        }
        if (has_uris)
            cells.insert(cells.end(), {join(assigned.uris, label_separator), join(top.uris, label_separator)});
        text += ended_row(std::move(cells), results, row);
    }
    return text;
}

std::string passages_header(const Results& results) {
    return std::string("id,label,name,score,page,start,end,text,reason") + (results.labels().has_uris() ? ",uri" : "") +
           language_column(results) + '\n';
}

std::string passages_as_csv(const Results& results) {
    const LabelTable& table = results.labels();
    const bool has_uris = table.has_uris();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const CorpusRow& input = results.rows[row];
        const Prediction& prediction = results.predictions[row];
        const auto add = [&](Cells cells, std::string_view uri) {
            cells.push_back(notes_of(input, prediction));
            if (has_uris) cells.emplace_back(uri);
            text += ended_row(std::move(cells), results, row);
        };
        const OffsetMap offsets(input.text, OffsetUnit::code_points);
        if (prediction.labels.empty())
            add({input.id, "", input.error.empty() && prediction.reason.empty() ? "none found" : "", "", "", "", "",
                 ""},
                "");
        for (const auto& [place, labels] : *prediction.passages) {
            for (const auto [label, score, assigned] : labels) {
                add({input.id, std::string(table.id(label)), results.name(label), fixed(score, 4),
                     page_text(input, place), std::to_string(offsets(place.begin)), std::to_string(offsets(place.end)),
                     std::string(text_at(input.text, place))},
                    table.uri(label));
            }
        }
    }
    return text;
}

}  // namespace pandect::cli
