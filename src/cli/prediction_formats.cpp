#include "cli/prediction_formats.h"

#include "cli/terminal.h"

namespace pandect::cli {
namespace {

/// Such as "diesel, fuels; against: aid". Empty unless the prediction was explained.
std::string evidence_summary(const Prediction& prediction, std::size_t place) {
    constexpr std::size_t most_for = 5;
    constexpr std::size_t most_against = 2;
    if (prediction.evidence.empty()) return {};
    Cells in_favour;
    Cells against;
    for (const Evidence& word : prediction.evidence[place]) {
        if (word.weight > 0 && in_favour.size() < most_for) in_favour.push_back(word.text);
        if (word.weight < 0 && against.size() < most_against) against.push_back(word.text);
    }
    if (!in_favour.empty() && prediction.evidence[place][0].is_attention) return "attention: " + join(in_favour, ", ");
    if (against.empty()) return join(in_favour, ", ");
    return join(in_favour, ", ") + (in_favour.empty() ? "against: " : "; against: ") + join(against, ", ");
}

std::string unread_note(const Prediction& prediction, const Model& model) {
    const std::optional<Coverage>& read = prediction.coverage;
    if (!read || read->words_read == read->words) return {};
    const bool is_transformer = model.neural() == nullptr || model.method() == transformer_method;
    return (is_transformer ? "  The transformer read the first " : "  The network read ") +
           std::to_string(read->words_read) + " of " + counted(read->words, "word") + ".\n";
}

std::string notes_of(const CorpusRow& input, const Prediction& prediction) {
    Cells notes = input.warnings;
    if (!prediction.reason.empty()) notes.insert(notes.begin(), prediction.reason);
    return input.error.empty() ? join(notes, "; ") : "not read: " + input.error;
}

std::string page_text(const CorpusRow& row, ByteRange place) {
    return row.page_starts.empty() ? "" : std::to_string(page_at(row.page_starts, place.begin));
}

std::string passage_lines(const Results& results, std::size_t row) {
    std::string text;
    for (const auto& [place, labels] : results.predictions[row].passages.value_or(std::vector<LabelledPassage>())) {
        Cells names;
        for (const RankedLabel& own : labels)
            names.push_back(results.classifier.model().labels().name(own.label, results.language));
        const std::string page = page_text(results.rows[row], place);
        text += "\n  " + printable(join(names, "; ")) + (page.empty() ? "" : ", page " + page) + "\n    " +
                flowing(text_at(results.rows[row].text, place)) + '\n';
    }
    return text;
}

}  // namespace

std::string passages_as_csv(const Results& results) {
    const LabelTable& table = results.classifier.model().labels();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const CorpusRow& input = results.rows[row];
        const Prediction& prediction = results.predictions[row];
        const std::string notes = notes_of(input, prediction);
        const OffsetMap offsets(input.text, OffsetUnit::code_points);
        if (prediction.labels.empty())
            text += csv_row(Cells{input.id, "", input.error.empty() && prediction.reason.empty() ? "none found" : "",
                                  "", "", "", "", "", notes}) +
                    '\n';
        for (const auto& [place, labels] : *prediction.passages) {
            for (const auto [label, score, assigned] : labels) {
                text +=
                    csv_row(Cells{input.id, std::string(table.id(label)), table.name(label, results.language),
                                  fixed(score, 4), page_text(input, place), std::to_string(offsets(place.begin)),
                                  std::to_string(offsets(place.end)), std::string(text_at(input.text, place)), notes}) +
                    '\n';
            }
        }
    }
    return text;
}

std::string as_json_lines(const Results& results) {
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const CorpusRow& input = results.rows[row];
        if (!input.error.empty()) {
            text += failure_json(input.id, input.error, {input.parent}) + '\n';
            continue;
        }
        text += prediction_json(results.classifier.model().labels(), results.predictions[row], input, input.id,
                                {results.language}, {input.parent, input.warnings, input.page_starts}) +
                '\n';
    }
    return text;
}

std::string csv_header(const Results& results) {
    return std::string("id,labels,names,top_labels,top_names,top_scores,reason") +
           (results.explained ? ",top_evidence" : "") +
           (results.classifier.network() != nullptr ? ",words_read,words\n" : "\n");
}

std::string as_csv(const Results& results, std::string_view label_separator) {
    const LabelTable& table = results.classifier.model().labels();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        Cells assigned;
        Cells assigned_names;
        Cells ids;
        Cells names;
        Cells scores;
        Cells evidence;
        for (const RankedLabel& label : results.predictions[row].labels) {
            evidence.push_back(evidence_summary(results.predictions[row], ids.size()));
            ids.emplace_back(table.id(label.label));
            names.push_back(table.name(label.label, results.language));
            scores.push_back(fixed(label.score, 4));
            if (!label.assigned) continue;
            assigned.push_back(ids.back());
            assigned_names.push_back(names.back());
        }
        const CorpusRow& input = results.rows[row];
        Cells cells{input.id};
        for (const Cells* list : {&assigned, &assigned_names, &ids, &names, &scores}) {
            cells.push_back(join(*list, label_separator));
        }
        cells.push_back(notes_of(input, results.predictions[row]));
        if (results.explained) cells.push_back(join(evidence, label_separator));
        if (const auto& read = results.predictions[row].coverage) {
            cells.insert(cells.end(), {std::to_string(read->words_read), std::to_string(read->words)});
        }
        text += csv_row(cells) + '\n';
    }
    return text;
}

std::string as_table(const Results& results) {
    const LabelTable& table = results.classifier.model().labels();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const Prediction& prediction = results.predictions[row];
        std::vector<Cells> lines;
        for (const RankedLabel& label : prediction.labels) {
            const std::string& name = table.name(label.label, results.language);
            lines.push_back({label.assigned ? "  *" : "   ", fixed(label.score, 2), name,
                             name == table.id(label.label) ? "" : std::string(table.id(label.label)),
                             evidence_summary(prediction, lines.size())});
        }
        text += printable(results.rows[row].id) + '\n';
        if (const std::string& error = results.rows[row].error; !error.empty()) {
            text += "  Not read: " + printable(error) + "\n\n";
            continue;
        }
        for (const std::string& warning : results.rows[row].warnings) text += "  Warning: " + printable(warning) + '\n';
        if (!prediction.reason.empty()) text += "  Nothing assigned: " + prediction.reason + '\n';
        text +=
            aligned(lines) + unread_note(prediction, results.classifier.model()) + passage_lines(results, row) + '\n';
    }
    return text;
}

}  // namespace pandect::cli
