#include "api/native/sorting.h"

#include <map>
#include <set>

#include "files/corpus_file.h"
#include "files/members.h"
#include "files/new_folder.h"
#include "formats/reading_choices.h"
#include "formats/sorted_paths.h"
#include "formats/xlsx_output.h"

namespace pandect::api {
namespace {

struct SortedItem {
    std::string name;
    std::string file;  ///< Where it lies, unless it is in an archive or is a corpus's row.
    std::optional<std::string> row_text;
    std::string error;
    bool is_lost = false;
    Prediction prediction;
};

/// Classifies documents as they are found, and keeps no file's text for longer than a batch.
class Survey {
public:
    Survey(const Classifier& classifier, const Query& query, CorpusOptions options, const Caller& caller)
        : classifier_(classifier), query_(query), options_(std::move(options)), caller_(caller) {}

    void add(const std::string& path) {
        std::error_code error;
        if (std::filesystem::is_directory(path, error) || is_archive(path)) {
            const auto take = [&](const Member& member) {
                const std::string name = (std::filesystem::path(path) / member.name).string();
                add_file({name, member.file}, member.open);
                if (member.file.empty()) archived[path].push_back(items.size() - 1);
            };
            at_place(path, [&] { for_each_member(path, take, Strays::visit); });
        } else if (holds_rows(content_extension(path)) && add_rows(path)) {
            return;
        } else {
            at_place(path, [&] { check_readable(path); });
            add_file({path, path}, [&] { return file_blocks(path); });
        }
    }

    void add_corpus(const std::string& path) {
        for (CorpusRow& row : read_corpus(path, options_)) {
            items.push_back({.name = row.id, .row_text = row.text, .error = row.error});
            if (row.error.empty()) wait(std::move(row.text));
        }
    }

    void classify_waiting() {
        std::vector<Prediction> predictions = classifier_.classify(texts_, query_, caller_.workers);
        for (std::size_t at = 0; at < waiting_.size(); ++at)
            items[waiting_[at]].prediction = std::move(predictions[at]);
        texts_.clear();
        waiting_.clear();
        bytes_ = 0;
    }

    std::vector<SortedItem> items;
    std::map<std::string, std::vector<std::size_t>> archived;  ///< Each archive's items, in its own order.

private:
    /// A table with no column of texts is one file among the others.
    bool add_rows(const std::string& path) {
        try {
            add_corpus(path);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    void add_file(SortedItem item, const std::function<Blocks()>& open) {
        std::error_code unreadable;
        if (!item.file.empty() && !files_.insert(std::filesystem::weakly_canonical(item.file, unreadable)).second &&
            !unreadable)
            return;
        SortedItem& own = items.emplace_back(std::move(item));
        std::string text;
        try {
            text = read_document(open(), content_extension(own.name), options_.encoding);
        } catch (const Error& error) {
            own.error = caller_.worded(error.what());
            return;
        }
        wait(std::move(text));
    }

    void wait(std::string text) {
        bytes_ += text.size();
        texts_.push_back(std::move(text));
        waiting_.push_back(items.size() - 1);
        if (bytes_ > limits::document_bytes) classify_waiting();
    }

    const Classifier& classifier_;
    Query query_;
    CorpusOptions options_;
    const Caller& caller_;
    std::set<std::filesystem::path> files_;
    std::vector<std::string> texts_;
    std::vector<std::size_t> waiting_;
    std::size_t bytes_ = 0;
};

Filing filing_of(const SortedItem& item, const LabelTable& labels) {
    using enum Filing::Outcome;
    const Prediction& prediction = item.prediction;
    Filing filing{item.name};
    if (item.row_text) {
        std::ranges::replace(filing.path, '/', '_');
        filing.path += ".txt";
    }
    for (const RankedLabel& ranked : prediction.labels) {
        if (ranked.assigned) filing.labels.push_back({std::string(labels.id(ranked.label)), labels.name(ranked.label)});
    }
    if (!item.error.empty() || prediction.recognition.words == 0) {
        filing.outcome = unreadable;
    } else if (!prediction.reason.empty()) {
        filing.outcome = unfitting;
    } else if (filing.labels.empty() || prediction.labels[0].score < least_sure_score) {
        filing.outcome = unsure;
    }
    return filing;
}

Cells index_row(const SortedItem& item, const Filing& filing, const std::vector<std::string>& places) {
    Cells ids;
    Cells names;
    for (const auto& [id, name] : filing.labels) {
        ids.push_back(id);
        names.push_back(name);
    }
    const std::string confidence =
        ids.empty() ? "" : std::to_string(std::lround(item.prediction.labels[0].score * 100)) + "%";
    return {item.name,      item.is_lost ? "" : join(places, " | "),
            join(ids, "|"), join(names, " | "),
            confidence,     item.error.empty() ? item.prediction.reason : item.error};
}

void copy_items(Survey& survey, const std::vector<std::vector<std::string>>& places, NewFolder& folder) {
    // Only a fault of the source spares the others. One of the destination would befall them all.
    const auto unless_lost = [](SortedItem& item, const auto& open) {
        try {
            open();
        } catch (const Error& error) {
            item.error = error.what();
            item.is_lost = true;
        }
        return !item.is_lost;
    };
    for (std::size_t at = 0; at < places.size(); ++at) {
        SortedItem& item = survey.items[at];
        for (const std::string& place : places[at]) {
            if (item.row_text) folder.write(place, *item.row_text);
            if (!item.file.empty() && unless_lost(item, [&] { check_readable(item.file); }))
                folder.copy(item.file, place);
        }
    }
    for (const auto& [archive, items] : survey.archived) {
        auto next = items.begin();
        const auto copy = [&](const Member& member) {
            if (next == items.end()) throw Error("changed while it was being sorted");
            const std::size_t at = *next++;
            Blocks blocks;
            if (!unless_lost(survey.items[at], [&] { blocks = member.open_packed(); })) return;
            const std::filesystem::path first = folder.write(places[at][0], blocks);
            for (const std::string& place : std::span(places[at]).subspan(1)) folder.copy(first, place);
        };
        at_place(archive, [&] { for_each_member(archive, copy, Strays::visit); });
    }
}

}  // namespace

SortingResult sort_documents(const Classifier& classifier, const DocumentFiles& documents, const Query& query,
                             const std::string& out, const Caller& caller) {
    if (out.empty()) throw Misuse(option_name("out") + " needs a folder's name");
    if (classifier.content() == Content::features) throw Error("the model reads numbered features, and not documents");
    NewFolder::check_free(out);
    CorpusOptions options = ReadingChoices(documents.reading).corpus();
    options.labelled = false;
    options.content = Content::text;

    Survey survey(classifier, query, options, caller);
    if (std::error_code unused;
        std::filesystem::is_regular_file(documents.data, unused) && !is_archive(documents.data)) {
        survey.add_corpus(documents.data);
    } else {
        std::set<std::string> seen;
        for (const std::string& path : documents.data.empty() ? documents.files : std::vector{documents.data}) {
            if (seen.insert(path).second) survey.add(path);
        }
    }
    survey.classify_waiting();
    if (survey.items.empty()) throw Error("there are no files to sort");

    std::vector<Filing> filings;
    filings.reserve(survey.items.size());
    for (const SortedItem& item : survey.items) filings.push_back(filing_of(item, classifier.model().labels()));
    const auto places = sorted_paths(filings);
    NewFolder folder(out);
    copy_items(survey, places, folder);

    SortingResult result;
    std::map<std::string, std::size_t> counts;
    std::vector<Cells> index{{"id", "place", "labels", "names", "confidence", "note"}};
    for (std::size_t at = 0; const SortedItem& item : survey.items) {
        index.push_back(index_row(item, filings[at], places[at]));
        if (item.is_lost) result.lost.push_back(item.name + ": " + item.error);
        for (const std::string& place : places[at++]) counts[place.substr(0, place.find('/'))] += item.is_lost ? 0 : 1;
    }
    folder.write(index_name, xlsx_file(index));
    folder.publish();
    result.folders.assign(counts.begin(), counts.end());
    return result;
}

}  // namespace pandect::api
