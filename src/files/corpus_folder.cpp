#include "files/corpus_folder.h"

#include <algorithm>
#include <set>

#include "base/input_limits.h"
#include "base/strings.h"
#include "files/file_choice.h"
#include "files/file_input.h"
#include "files/members.h"
#include "files/reading_pool.h"
#include "formats/annif.h"
#include "formats/fasttext_lines.h"
#include "formats/file_kind.h"
#include "formats/sparse_rows.h"
#include "labels/chains.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

using Rows = std::vector<CorpusRow>;

/// Whether the files are someone's documents, and not the parts of one corpus.
bool is_pile(const CorpusOptions& options) { return options.takes_every_file && !options.labelled; }

/// Takes out Annif's files of subjects, and gives for each the name of its document.
std::map<std::string, std::string> take_subject_files(std::vector<PartFile>& files) {
    std::vector<std::string> names;
    for (const PartFile& file : files) {
        if (!file.within.empty()) names.push_back(file.name);
    }
    std::map<std::string, std::string> documents = pair_subject_files(names);
    std::erase_if(files, [&](const PartFile& file) { return documents.contains(file.name); });
    return documents;
}

/// A dev or test document's subfolders are labels if they were in training.
LabelNames labels_by_folder(std::string_view path, const CorpusOptions& options) {
    const LabelNames chain = folder_labels(path, true);
    const bool is_known_chain = chain.size() > 1 && options.is_known_label && options.is_known_label(chain[1]);
    return folder_labels(path, options.subfolder_labels || is_known_chain);
}

std::string readable_name(const std::string& name, const CorpusOptions& options) {
    if (options.keeps_failures && options.documents.encoding.empty()) return to_utf8(code_points(name));
    return is_utf8(name) ? name : at_place("its name", [&] { return as_utf8(name, options.documents.encoding); });
}

Rows read_corpus_member(Blocks blocks, const std::string& name, RowParser& parser) {
    const std::string extension = content_extension(name);
    Rows rows = read_rows(std::move(blocks), extension, parser);
    const bool is_one_document = extension == ".json" && rows.size() <= 1;
    if (is_one_document) rows.resize(1);
    for (CorpusRow& row : rows) {
        const std::string inside = row.place.empty() ? "on " + line_place(row.line) : row.place;
        row.place = is_one_document ? "in " + name : join({inside, name}, " of ");
        if (is_one_document && row.id.empty()) row.id = parser.options().id_prefix + name;
    }
    return rows;
}

/// Gathers the rows of a listing's files. Documents are read side by side, and filed under their folders.
class MemberReading {
public:
    MemberReading(RowParser& parser, bool of_documents, std::size_t files)
        : parser_(parser),
          options_(parser.options()),
          of_documents_(of_documents),
          pool_(document_options(), options_.workers, [this](ReadFile file) { take(std::move(file)); }) {
        pool_.expect(of_documents ? files : 0);
    }

    void add(const Member& member, const PartFile& file, Rows& rows) {
        // An archive may hold one name twice. In training the later counts, and elsewhere each gets its answer.
        if (!added_.insert(&rows).second) pool_.finish();
        if (!options_.keeps_failures) rows.clear();
        ReadFile document;
        Blocks blocks;
        try {
            const std::string name = readable_name(file.name, options_);
            const std::string extension = content_extension(name);
            const bool is_document =
                (of_documents_ && !is_only_a_corpus(file)) || (options_.keeps_failures && is_rich_document(file));
            blocks = is_document && is_rich_document(file) ? member.open_document() : member.open();
            const std::string_view opening = look_ahead(blocks);
            if (!is_document || (!is_filed(file) && (is_sparse_rows(opening) || is_fasttext(opening, options_)))) {
                // Among files of any kind, one that has no texts must cost only itself.
                RowParser own(options_);
                Rows read = read_corpus_member(std::move(blocks), name, is_pile(options_) ? own : parser_);
                own.check_fields();
                std::ranges::move(read, std::back_inserter(rows));
                return;
            }
            const LabelNames labels =
                options_.labelled ? labels_by_folder(readable_name(file.within, options_), options_) : LabelNames();
            sources_.push_back({&rows, labels, is_rich_document(file)});
            document = {.id = options_.id_prefix + name, .extension = extension, .source = sources_.size() - 1};
        } catch (const Error& error) {
            if (!options_.keeps_failures) throw Error(member.name + ": " + error.what());
            rows.push_back({.id = options_.id_prefix + file.name, .place = "in " + file.name, .error = error.what()});
            return;
        }
        pool_.add(std::move(document), [&] { return std::move(blocks); });
    }

    void finish(const std::string& path) {
        pool_.finish();
        if (!failures_.empty()) {
            options_.on_warning(path + ": " + counted(failures_.size(), "document") + " could not be read (first " +
                                failures_[0] + ")");
        }
        if (!doubts_.empty()) {
            options_.on_warning(path + ": " + counted(doubts_.size(), "document") +
                                " had a warning, as `pandect text` shows (first " + doubts_[0] + ")");
        }
    }

    const std::vector<std::string>& failures() const { return failures_; }

private:
    struct Source {
        Rows* rows;
        LabelNames labels;
        bool is_rich;
    };

    DocumentOptions document_options() const {
        DocumentOptions own = options_.documents;
        own.splits_tables = !options_.labelled;
        return own;
    }

    void take(ReadFile file) {
        const Source& source = sources_[file.source];
        const std::string name = file.id.substr(options_.id_prefix.size());
        for (CorpusRow& row : rows_of(std::move(file), options_, RowIds::under_file)) {
            // A text that cannot be read usually needs an option, which the others need too.
            if (!row.error.empty() && !options_.keeps_failures && !source.is_rich) throw Error(name + ": " + row.error);
            if (!row.error.empty() && !options_.keeps_failures) {
                failures_.push_back(name + ": " + row.error);
                continue;
            }
            if (!row.warnings.empty() && !options_.keeps_failures) doubts_.push_back(name + ": " + row.warnings[0]);
            bytes_ += row.text.size();
            check_unpacked_total(bytes_);
            row.labels = source.labels;
            row.place = "in " + name;
            source.rows->push_back(std::move(row));
        }
    }

    RowParser& parser_;
    const CorpusOptions& options_;
    bool of_documents_;
    std::set<const Rows*> added_;
    std::vector<Source> sources_;
    std::vector<std::string> failures_;
    std::vector<std::string> doubts_;
    std::uint64_t bytes_ = 0;
    ReadingPool pool_;
};

}  // namespace

Rows read_listed(const std::string& path, const CorpusListing& listing, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    auto [split, files, left_out] =
        listing.select(options.takes_every_file ? std::nullopt : std::optional(options.split));
    std::map<std::string, std::string> subject_files;
    if (!is_pile(options)) subject_files = take_subject_files(files);
    const FileChoice choice(files, options);
    std::map<std::string_view, std::pair<const PartFile*, Rows>> wanted;
    for (const PartFile& file : files) {
        if (choice.wants(file)) {
            wanted[file.name].first = &file;
        } else {
            left_out.push_back(file.name);
        }
    }
    if (wanted.empty()) throw Error("holds no documents or corpus files, only such as " + files.front().name);

    std::map<std::string, LabelNames> subjects;
    MemberReading reading(parser, choice.is_of_documents(), wanted.size());
    for_each_member(
        listing.container(),
        [&](const Member& member) {
            if (const auto found = wanted.find(member.name); found != wanted.end()) {
                reading.add(member, *found->second.first, found->second.second);
            } else if (options.labelled && subject_files.contains(member.name)) {
                subjects[member.name] = at_place(member.name, [&] {
                    return parse_subjects(read_text(member.open(), options.documents.encoding, limits::document_bytes));
                });
            }
        },
        listing.strays());
    reading.finish(path);
    if (!subjects.empty()) {
        for (auto& [name, read] : wanted) {
            for (CorpusRow& row : read.second) row.labels.clear();
        }
        // In order of name, so that a document's ".tsv" outranks its ".key".
        for (const auto& [name, labels] : subjects) {
            if (const auto found = wanted.find(subject_files.at(name)); found != wanted.end()) {
                for (CorpusRow& row : found->second.second) row.labels = labels;
            }
        }
    }
    // In order of name, so that a folder and any archive of it give the same model.
    Rows rows;
    for (auto& [name, read] : wanted) std::ranges::move(read.second, std::back_inserter(rows));
    if (rows.empty() && !reading.failures().empty()) throw Error("none of its documents could be read");
    finish_rows(rows, parser);

    const std::string part = split ? "the " + split_name(*split) + " part, " : "";
    options.on_note(path + ": read " + part + counted(rows.size(), "row") + " from " + counted(wanted.size(), "file"));
    if (!left_out.empty()) {
        options.on_note(path + ": left out " + counted(left_out.size(), "other file") + " (first " + left_out[0] + ")");
    }
    return rows;
}

}  // namespace pandect
