#include "formats/annif.h"

#include <set>

#include "base/strings.h"
#include "formats/label_cells.h"

namespace pandect {
namespace {

/// The cells that hold URIs give the labels, and the first of the others the text.
CorpusRow row_of(Cells cells, std::size_t line) {
    CorpusRow row{.line = line};
    for (std::string& cell : cells) {
        const LabelNames uris = uris_in(trim(cell));
        row.labels.insert(row.labels.end(), uris.begin(), uris.end());
        if (uris.empty() && trim(row.text).empty()) row.text = std::move(cell);
    }
    return row;
}

}  // namespace

bool is_annif_tsv(std::string_view text, const CorpusOptions& options) {
    constexpr std::size_t enough_lines = 30;
    bool found = false;
    visit_lines(text, [&](Line line) {
        if (names_column(tokens_of(line.text, "\t,;|\""), options.text_field)) return false;
        const auto cells = tokens_of(line.text, "\t\"");
        const CorpusRow row = row_of({cells.begin(), cells.end()}, line.number);
        found = line.text.find('\t') != line.text.npos && !row.text.empty() && !row.labels.empty();
        return !found && line.number < enough_lines;
    });
    return found;
}

std::vector<CorpusRow> parse_annif_tsv(std::string_view text, const CorpusOptions& options) {
    std::vector<CorpusRow> rows;
    RecordReader records(text, '\t');
    while (std::optional<Cells> cells = records.next()) {
        check_room_for_row(rows.size(), options);
        rows.push_back(row_of(std::move(*cells), records.line()));
        if (!options.labelled) rows.back().labels.clear();
    }
    return rows;
}

std::map<std::string, std::string> pair_subject_files(std::span<const std::string> paths) {
    const std::set<std::string> present(paths.begin(), paths.end());
    std::map<std::string, std::string> documents;
    for (const std::string& path : present) {
        if (!path.ends_with(".txt")) continue;
        for (const char* extension : {"key", "tsv"}) {
            const std::string beside = path.substr(0, path.size() - 3) + extension;
            if (present.contains(beside)) documents[beside] = path;
        }
    }
    if (documents.size() < 2) documents.clear();
    return documents;
}

LabelNames parse_subjects(std::string_view text) {
    LabelNames labels;
    visit_lines(text, [&](Line line) {
        const std::string_view first = trim(line.text.substr(0, line.text.find('\t')));
        const LabelNames uris = uris_in(first);
        labels.insert(labels.end(), uris.begin(), uris.end());
        if (uris.empty() && !first.empty()) labels.emplace_back(first);
        return true;
    });
    return labels;
}

}  // namespace pandect
