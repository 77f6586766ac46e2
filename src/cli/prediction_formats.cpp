#include "cli/prediction_formats.h"

#include "cli/terminal.h"

namespace pandect::cli {
namespace {

std::string unread_note(const Prediction& prediction, const Model& model) {
    const std::optional<Coverage>& read = prediction.coverage;
    if (!read || read->words_read == read->words) return {};
    const bool is_transformer = model.neural() == nullptr || model.method() == transformer_method;
    return (is_transformer ? "  The transformer read the first " : "  The network read ") +
           std::to_string(read->words_read) + " of " + counted(read->words, "word") + ".\n";
}

std::string best_passage_lines(const Results& results, std::size_t row) {
    const Classified& prediction = results.predictions[row];
    if (prediction.evidence.empty() || prediction.passages) return {};
    const std::string& text = results.rows[row].text;
    const std::optional<ByteRange> best = best_passage(split_passages(text), prediction.evidence[0]);
    if (!best) return {};
    return "\n  Best passage for " + printable(results.name(prediction.labels[0].label)) + "\n    " +
           flowing(text_at(text, *best)) + '\n';
}

std::string passage_lines(const Results& results, std::size_t row) {
    std::string text;
    for (const auto& [place, labels] : results.predictions[row].passages.value_or(std::vector<LabelledPassage>())) {
        Cells names;
        for (const RankedLabel& own : labels) names.push_back(results.name(own.label));
        const std::string page = page_text(results.rows[row], place);
        text += "\n  " + printable(join(names, "; ")) + (page.empty() ? "" : ", page " + page) + "\n    " +
                flowing(text_at(results.rows[row].text, place)) + '\n';
    }
    return text;
}

}  // namespace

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

std::string page_text(const CorpusRow& row, ByteRange place) {
    return row.page_starts.empty() ? "" : std::to_string(page_at(row.page_starts, place.begin));
}

CatalogueRecord catalogue_record(const Results& results, std::size_t row) {
    CatalogueRecord record{results.rows[row].id, results.rows[row].text};
    for (const RankedLabel& ranked : results.predictions[row].labels) {
        if (ranked.assigned)
            record.subjects.push_back({results.name(ranked.label), std::string(results.labels().uri(ranked.label))});
    }
    return record;
}

std::string as_json_lines(const Results& results) {
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const CorpusRow& input = results.rows[row];
        if (!input.error.empty()) {
            text += failure_json(input.id, input.error, {input.parent}) + '\n';
            continue;
        }
        text += prediction_json(results.labels(), results.predictions[row], input, input.id, results.style,
                                {input.parent, input.warnings, input.page_starts}) +
                '\n';
    }
    return text;
}

std::string as_table(const Results& results) {
    const LabelTable& table = results.labels();
    std::string text;
    for (std::size_t row = 0; row < results.rows.size(); ++row) {
        const Classified& prediction = results.predictions[row];
        std::vector<Cells> lines;
        for (const RankedLabel& label : prediction.labels) {
            const std::string name = results.name(label.label);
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
        if (!prediction.language.empty())
            text += "  Read in " + printable(prediction.language) + ", through the lexicon.\n";
        if (const std::uint32_t skipped = prediction.recognition.skipped; skipped > 0)
            text += "  Skipped " + counted(skipped, "word") + " before the document's start.\n";
        if (!prediction.reason.empty()) text += "  Nothing assigned: " + prediction.reason + '\n';
        text += aligned(lines) + unread_note(prediction, results.classifier.model()) + passage_lines(results, row) +
                best_passage_lines(results, row) + '\n';
    }
    return text;
}

}  // namespace pandect::cli
