#include "api/native/finding.h"

#include <unistd.h>

#include <array>
#include <ctime>
#include <filesystem>
#include <set>

#include "files/file_output.h"
#include "formats/sha256.h"

namespace pandect::api {
namespace {

bool is_relevant_by(const CorpusRow& row, const std::string& label, Stretch shown) {
    constexpr std::int64_t least_overlap = 21;
    if (!row.passages) return std::ranges::count(row.labels, label) > 0;
    return std::ranges::any_of(*row.passages, [&](const MarkedPassage& marked) {
        return marked.label == label &&
               std::int64_t{std::min(shown.end, marked.end)} - std::max(shown.start, marked.start) >= least_overlap;
    });
}

constexpr std::string_view issue_mark = R"("pandect_issue")";
constexpr std::string_view report_mark = R"(content="Pandect find")";
constexpr std::size_t marked_bytes = 256;

/// An issue or a report that is kept beside the documents would change the pile with every answer.
bool is_own_work(const CorpusRow& row) {
    const bool is_whole_file = !row.sha256.empty() || !row.error.empty();
    if (!is_whole_file || access(row.id.c_str(), R_OK) != 0) return false;
    const std::string opening = opening_of(row.id, marked_bytes);
    return opening.starts_with('{' + std::string(issue_mark)) ||
           (opening.starts_with("<!doctype html>") && opening.find(report_mark) != std::string::npos);
}

}  // namespace

std::vector<CorpusRow> add_files(Finder& finder, const DocumentFiles& files, const Caller& caller, bool with_labels) {
    std::vector<CorpusRow> rows = files.read_all(caller, {.account = true, .labels = with_labels});
    std::erase_if(rows, is_own_work);
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(
        rows, [&](const CorpusRow& row) { return !row.sha256.empty() && !seen.emplace(row.id, row.sha256).second; });
    std::unordered_map<std::string, std::size_t> repeats;
    for (CorpusRow& row : rows) {
        const std::string checksum = row.sha256.empty() ? sha256_of(row.text.empty() ? row.id : row.text) : row.sha256;
        std::string key;
        // Copies are numbered. A file that an earlier call added keeps its key.
        for (Id earlier = 0; earlier != no_id && (key.empty() || finder.pile()[earlier].name != row.id);
             earlier = finder.pile().find(key))
            key = ++repeats[checksum] == 1 ? checksum : checksum + '-' + std::to_string(repeats[checksum]);
        std::vector<std::uint32_t> pages = std::move(row.page_starts);
        if (!pages.empty()) std::ranges::transform(pages, pages.begin(), OffsetMap(row.text, OffsetUnit::code_points));
        finder.add({key, std::exchange(row.id, key), std::move(row.text), std::move(pages), row.sha256, row.error,
                    row.warnings});
    }
    return rows;
}

void simulate_review(Finder& finder, Issue issue, std::span<const CorpusRow> rows, const std::string& label,
                     const Caller& caller, const std::function<void(const Placed&)>& show) {
    auto unfound =
        std::ranges::count_if(rows, [&](const CorpusRow& row) { return is_relevant_by(row, label, {0, no_id}); });
    if (unfound == 0) throw Error("no document has the label " + in_quotes(label) + ", so there is nothing to find");
    for (std::vector<Hit> best; unfound > 0 && !(best = finder.next(issue, 1, {}, caller)).empty();) {
        const Placed passage = place_hits(finder.pile(), best).front();
        show(passage);
        issue.rulings.push_back(passage.judged(is_relevant_by(rows[best[0].document], label, passage.stretch)));
        unfound -= issue.rulings.back().is_relevant ? 1 : 0;
    }
}

IssueFile::IssueFile(std::string path, Issue asked) : issue(std::move(asked)), path_(std::move(path)) {
    last_seen_ = stored();
    if (trim(last_seen_).empty()) return;
    Issue kept = at_place(path_, [&] {
        if (last_seen_.find(issue_mark) == std::string::npos)
            throw Error("is not an issue that Pandect saved; name another file");
        return Issue::from_json(last_seen_);
    });
    for (std::string Issue::* field : {&Issue::query, &Issue::example, &Issue::kind}) {
        if (!(issue.*field).empty() && issue.*field != kept.*field) {
            throw Error(path_ + ": is about another issue" + (kept.query.empty() ? "" : ", " + in_quotes(kept.query)) +
                        "; name a new file, or leave the description out to go on with that one");
        }
    }
    issue = std::move(kept);
}

std::string IssueFile::stored() const {
    if (std::error_code unusable; !std::filesystem::exists(path_, unusable)) return {};
    return at_place(path_, [&] { return read_utf8(file_blocks(path_), limits::document_file_bytes); });
}

void IssueFile::save() {
    if (stored() != last_seen_)
        throw Error(path_ + ": has been changed meanwhile, perhaps by another review; start again to go on from it");
    std::string json = issue.json() + '\n';
    write_whole(path_, bytes_of(json));
    last_seen_ = std::move(json);
}

void write_report(const std::string& path, const Pile& pile, const Issue& issue) {
    const std::string opening = opening_of(path, marked_bytes);
    if (!opening.empty() && opening.find(report_mark) == std::string::npos)
        throw Error(path + ": exists and is not a report of an issue, so it is not replaced");
    write_whole(path, bytes_of(report_html(pile, issue, today())));
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    std::array<char, 16> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%F", localtime_r(&now, &local))};
}

}  // namespace pandect::api
