#include "api/native/sorting.h"

#include <map>
#include <set>

#include "api/native/survey.h"
#include "files/members.h"
#include "files/new_folder.h"
#include "formats/sorted_paths.h"
#include "formats/xlsx_output.h"

namespace pandect::api {
namespace {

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
    if (!item.error.empty() || (prediction.recognition.words == 0 && !item.is_doubtful)) {
        filing.outcome = unreadable;
    } else if (!prediction.reason.empty() && !item.is_doubtful) {
        filing.outcome = unfitting;
    } else if (item.is_doubtful || filing.labels.empty() || prediction.labels[0].score < least_sure_score) {
        filing.outcome = unsure;
    }
    return filing;
}

Cells index_row(const SortedItem& item, const Filing& filing, const std::vector<std::string>& places,
                const Caller& caller) {
    Cells notes{item.error.empty() ? item.prediction.reason : item.error};
    if (const std::string& language = item.prediction.language; !language.empty())
        notes.push_back("read in " + language + ", through the lexicon");
    for (const std::string& warning : item.warnings) notes.push_back(caller.worded(warning));
    std::erase(notes, "");
    Cells ids;
    Cells names;
    for (const auto& [id, name] : filing.labels) {
        ids.push_back(id);
        names.push_back(name);
    }
    const std::string confidence =
        ids.empty() ? "" : std::to_string(std::lround(item.prediction.labels[0].score * 100)) + "%";
    return {item.name,        item.is_lost ? "" : join(places, " | "), join(ids, "|"), join(names, " | "), confidence,
            join(notes, "; ")};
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
            const std::optional<std::size_t> item = survey.item_of(*next++);
            if (!item) return;
            const std::size_t at = *item;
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
    CorpusOptions options = corpus_options(documents.reading, caller);
    options.labelled = false;
    options.content = Content::text;

    NewFolder folder(out);
    Survey survey(classifier, query, options, caller, folder);
    if (std::error_code unused; std::filesystem::is_regular_file(documents.data, unused) &&
                                !is_archive(documents.data) && !is_rich_extension(content_extension(documents.data))) {
        survey.add_corpus(documents.data);
    } else {
        std::set<std::string> seen;
        for (const std::string& path : documents.data.empty() ? documents.files : std::vector{documents.data}) {
            if (seen.insert(path).second) survey.add(path);
        }
    }
    survey.finish();
    if (survey.items.empty()) throw Error("there are no files to sort");

    std::vector<Filing> filings;
    filings.reserve(survey.items.size());
    for (const SortedItem& item : survey.items) filings.push_back(filing_of(item, classifier.model().labels()));
    const auto places = sorted_paths(filings);
    copy_items(survey, places, folder);
    folder.discard(waiting_room);

    SortingResult result;
    std::map<std::string, std::size_t> counts;
    std::vector<Cells> index{{"id", "place", "labels", "names", "confidence", "note"}};
    for (std::size_t at = 0; const SortedItem& item : survey.items) {
        index.push_back(index_row(item, filings[at], places[at], caller));
        if (item.is_lost) result.lost.push_back(item.name + ": " + item.error);
        for (const std::string& place : places[at++]) counts[place.substr(0, place.find('/'))] += item.is_lost ? 0 : 1;
    }
    folder.write(index_name, xlsx_file(index));
    folder.publish();
    result.folders.assign(counts.begin(), counts.end());
    return result;
}

}  // namespace pandect::api
