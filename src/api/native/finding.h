#pragma once

#include "api/finder_json.h"
#include "api/native/documents.h"

namespace pandect::api {

/// Adds every document of these files, and those that cannot be read too. A key is the document's checksum, so an
/// issue goes on after the files are moved or renamed. Returns their rows, with their keys as ids and without their
/// texts.
std::vector<CorpusRow> add_files(Finder& finder, const DocumentFiles& files, const Caller& caller,
                                 bool with_labels = false);

/// Shows passages as a reviewer would be shown them, and judges each by the rows' own labels or marked passages, until
/// every document that has `label` is found. `rows` are those that `add_files` gave.
void simulate_review(Finder& finder, Issue issue, std::span<const CorpusRow> rows, const std::string& label,
                     const Caller& caller, const std::function<void(const Placed&)>& show);

/// An issue that is kept in a file.
class IssueFile {
public:
    /// Where there is no such file, it starts one from `asked`. Throws if the file is about another issue.
    IssueFile(std::string path, Issue asked);

    Issue issue;

    /// Throws, and replaces nothing, if another program has changed the file since it was read.
    void save();

private:
    std::string stored() const;

    std::string path_;
    std::string last_seen_;
};

/// It replaces only an earlier report.
void write_report(const std::string& path, const Pile& pile, const Issue& issue);

/// Such as "2026-01-31", by the local clock.
std::string today();

}  // namespace pandect::api
