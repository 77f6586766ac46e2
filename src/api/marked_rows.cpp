#include "api/marked_rows.h"

#include <set>

namespace pandect::api {

bool are_about_passages(std::span<const CorpusRow> rows, const Taxonomy& scheme) {
    std::set<std::string_view> marked;
    std::set<std::string_view> own;
    for (const CorpusRow& row : rows) {
        if (!row.passages) continue;
        own.insert(row.labels.begin(), row.labels.end());
        for (const MarkedPassage& passage : *row.passages) marked.insert(passage.label);
    }
    const auto listed = [&](const std::set<std::string_view>& labels) {
        return std::ranges::count_if(scheme.concepts, [&](const Concept& topic) { return labels.contains(topic.id); });
    };
    return !marked.empty() && (std::ranges::includes(marked, own) || listed(marked) > listed(own));
}

void label_by_passages(std::span<CorpusRow> rows) {
    for (CorpusRow& row : rows) {
        if (!row.passages) continue;
        std::set<std::string> labels;
        for (const MarkedPassage& passage : *row.passages) labels.insert(passage.label);
        row.labels.assign(labels.begin(), labels.end());
    }
}

void mark_all_rows(std::vector<CorpusRow>& rows, const Warn& warn) {
    constexpr std::size_t longest_clause = 2000;
    for (CorpusRow& row : rows) {
        const std::size_t length = count_code_points(row.text);
        if (row.passages || row.labels.empty() || length > longest_clause) continue;
        row.passages.emplace();
        for (const std::string& label : row.labels)
            row.passages->push_back({label, 0, static_cast<std::uint32_t>(length)});
    }
    const auto is_unmarked = [](const CorpusRow& row) { return !row.passages; };
    warn_of_rows(rows, R"(with no "passages" left out)", is_unmarked, warn);
    std::erase_if(rows, is_unmarked);
    label_by_passages(rows);
}

}  // namespace pandect::api
