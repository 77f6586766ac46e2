#include "files/corpus_folder.h"

#include <algorithm>
#include <array>

#include "base/input_limits.h"
#include "base/strings.h"
#include "files/file_input.h"
#include "files/members.h"
#include "formats/annif.h"
#include "formats/fasttext_lines.h"
#include "formats/sparse_rows.h"
#include "labels/chains.h"
#include "text/words.h"

namespace pandect {
namespace {

using Rows = std::vector<CorpusRow>;

bool is_corpus_file(const PartFile& file) { return file.within.empty() || holds_rows(content_extension(file.name)); }

bool is_document_file(const PartFile& file) {
    constexpr std::array extensions{"", ".txt", ".text", ".md", ".html", ".htm", ".xhtml"};
    const std::string extension = content_extension(file.name);
    return !file.within.empty() && (std::ranges::count(extensions, extension) > 0 || is_number(extension.substr(1)));
}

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

/// A text file is one document, filed under its folders, unless it is a corpus in fastText's or the sparse format.
Rows read_member(const Member& member, const PartFile& file, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    const auto readable = [&](const std::string& name) {
        return is_utf8(name) ? name : at_place("its name", [&] { return as_utf8(name, options.encoding); });
    };
    const std::string name = readable(file.name);
    const std::string extension = content_extension(file.name);
    Blocks blocks = member.open();
    const std::string_view opening = look_ahead(blocks);
    const bool is_filed = file.within.find('/') != file.within.npos;
    if (is_corpus_file(file) || (!is_filed && (is_sparse_rows(opening) || is_fasttext(opening, options)))) {
        Rows rows = read_rows(std::move(blocks), extension, parser);
        const bool is_one_document = extension == ".json" && rows.size() <= 1;
        if (is_one_document) rows.resize(1);
        for (CorpusRow& row : rows) {
            const std::string inside = row.place.empty() ? "on " + line_place(row.line) : row.place;
            row.place = is_one_document ? "in " + name : join({inside, name}, " of ");
            if (is_one_document && row.id.empty()) row.id = options.id_prefix + name;
        }
        return rows;
    }
    return {{.id = options.id_prefix + name,
             .text = read_document(std::move(blocks), extension, options.encoding),
             .labels = options.labelled ? labels_by_folder(readable(file.within), options) : LabelNames(),
             .place = "in " + name}};
}

Rows read_or_fail(const Member& member, const PartFile& file, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    if (!options.keeps_failures) return at_place(member.name, [&] { return read_member(member, file, parser); });
    try {
        return read_member(member, file, parser);
    } catch (const Error& error) {
        return {{.id = options.id_prefix + file.name, .place = "in " + file.name, .error = error.what()}};
    }
}

}  // namespace

Rows read_listed(const std::string& path, const CorpusListing& listing, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    auto [split, files, left_out] = listing.select(options.split);
    const std::map<std::string, std::string> subject_files = take_subject_files(files);
    // Where each file gets an answer, one that no reader takes is a document too, and its answer says so.
    const auto is_document = [&](const PartFile& file) {
        return options.keeps_failures ? !is_corpus_file(file) : is_document_file(file);
    };
    // The commoner kind is the corpus. The other is notes beside the rows, or an index beside the documents.
    const bool of_documents = std::ranges::count_if(files, is_document) > std::ranges::count_if(files, is_corpus_file);
    std::map<std::string_view, std::pair<const PartFile*, Rows>> wanted;
    for (const PartFile& file : files) {
        if (of_documents ? is_document(file) : is_corpus_file(file)) {
            wanted[file.name].first = &file;
        } else {
            left_out.push_back(file.name);
        }
    }
    if (wanted.empty()) throw Error("holds no text, HTML or corpus files, only such as " + files.front().name);

    std::map<std::string, LabelNames> subjects;
    for_each_member(listing.container(), [&](const Member& member) {
        if (const auto found = wanted.find(member.name); found != wanted.end()) {
            auto& [file, rows] = found->second;
            rows = read_or_fail(member, *file, parser);
        } else if (options.labelled && subject_files.contains(member.name)) {
            subjects[member.name] = at_place(member.name, [&] {
                return parse_subjects(read_text(member.open(), options.encoding, limits::document_bytes));
            });
        }
    });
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
    finish_rows(rows, parser);

    const std::string part = split ? "the " + split_name(*split) + " part, " : "";
    options.on_note(path + ": read " + part + counted(rows.size(), "row") + " from " + counted(wanted.size(), "file"));
    if (!left_out.empty()) {
        options.on_note(path + ": left out " + counted(left_out.size(), "other file") + " (first " + left_out[0] + ")");
    }
    return rows;
}

}  // namespace pandect
