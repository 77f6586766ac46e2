#include "api/native/training_files.h"

#include <filesystem>
#include <set>

#include "api/marked_rows.h"
#include "api/native/documents.h"
#include "api/native/model_files.h"
#include "files/corpus_file.h"
#include "files/file_input.h"
#include "files/model_file.h"
#include "files/taxonomy_file.h"

namespace pandect::api {
namespace {

/// The rows of several files, in one list.
struct FileRows {
    FileRows(const std::vector<std::string>& named, const CorpusOptions& options) : paths(named) {
        for (const std::string& path : paths) {
            std::ranges::move(read_corpus(path, options), std::back_inserter(rows));
            ends.push_back(rows.size());
        }
    }

    /// Those of the rows, and of their passages.
    std::vector<LabelNames> all_labels() const {
        std::vector<LabelNames> labels;
        for (const CorpusRow& row : rows) {
            labels.push_back(row.labels);
            if (!row.passages) continue;
            for (const MarkedPassage& passage : *row.passages) labels.push_back({passage.label});
        }
        return labels;
    }

    LabelledTexts take(bool with_passages, const Caller& caller) && {
        if (!with_passages) {
            for (CorpusRow& row : rows) row.passages.reset();
        }
        LabelledTexts corpus;
        for (std::size_t file = 0, next = 0; file < paths.size(); ++file) {
            std::vector<CorpusRow> own;
            while (next < ends[file]) own.push_back(std::move(rows[next++]));
            if (with_passages) mark_all_rows(own, caller.warn_about(paths[file]));
            at_place(paths[file], [&] { add_usable_rows(corpus, std::move(own), caller.warn_about(paths[file])); });
        }
        return corpus;
    }

    std::vector<std::string> paths;
    std::vector<CorpusRow> rows;
    std::vector<std::size_t> ends;
};

ExcludedWords read_excluded(const std::string& path, const Caller& caller) {
    if (path.empty()) return {};
    ExcludedWords excluded(at_place(path, [&] { return read_utf8(file_blocks(path), limits::document_bytes); }));
    if (excluded.empty()) caller.warn(path + ": lists no names, so none is left out");
    return excluded;
}

}  // namespace

Examples TrainingFiles::read(const Caller& caller, bool own_parts) const {
    if (data.empty() && labels.empty()) {
        throw Misuse("give labelled documents with " + option_name("data") + ", or the labels' names with " +
                     option_name("labels"));
    }
    CorpusOptions options = corpus_options(reading, caller);
    Examples examples{.excluded = read_excluded(excluded_words, caller),
                      .card = card,
                      .name = data.empty() ? labels : join(data, ", "),
                      .scheme_name = labels,
                      .several = several};
    if (!lexicon.empty()) examples.lexicon = ModelFile::read_lexicon(lexicon).open_lexicon();
    if (!from.empty()) {
        const ModelFile file = ModelFile::read(from);
        examples.parent = at_place(from, [&] { return std::make_shared<const Parent>(unpack_model(file.bytes)); });
        options.is_known_label = [&](const std::string& label) {
            return examples.parent->model.labels().find(label) != no_id;
        };
    }
    examples.unlabelled = read_unlabelled(unlabelled, reading, caller);
    FileRows given(data, options);
    if (!labels.empty()) examples.scheme = read_taxonomy(labels, given.all_labels());
    if (!labels.empty() && !label_languages.empty()) {
        examples.scheme = at_place(labels, [&] { return in_languages(std::move(examples.scheme), label_languages); });
    }
    const bool about_passages = are_about_passages(given.rows, examples.scheme);
    const bool with_passages = about_passages && may_learn_passages && from.empty();
    const auto is_marked = [](const CorpusRow& row) { return row.passages && !row.passages->empty(); };
    if (about_passages && !with_passages) {
        caller.warn(
            "only auto and svm learn where labels are, and not from an earlier model, so this one reads whole "
            "documents");
    } else if (!about_passages && labels.empty() && std::ranges::any_of(given.rows, is_marked)) {
        caller.note("the rows' own labels are learned, and not their passages; for those, give " +
                    option_name("label-field") + " passages");
    }
    const auto take = [&](FileRows read) {
        if (about_passages) label_by_passages(read.rows);
        return std::move(read).take(with_passages, caller);
    };
    const LabelledTexts& training = examples.training = take(std::move(given));
    for (std::size_t file = 0; file < data.size(); ++file) {
        examples.card.data.push_back({last_name(data[file]), static_cast<std::uint32_t>(training.source_sizes[file])});
    }

    // The other parts must hold what the training documents do, and their cells divide into the same labels.
    options.content = training.features.empty() ? Content::text : Content::features;
    std::set<std::string> known;
    for (const LabelNames& own : training.labels) known.insert(own.begin(), own.end());
    options.is_known_label = [&](const std::string& label) { return known.contains(label); };
    const auto read_part = [&](std::vector<std::string> paths, Split split) {
        if (paths.empty() && own_parts) {
            std::ranges::copy_if(data, std::back_inserter(paths),
                                 [&](const std::string& path) { return has_split(path, split); });
        }
        options.split = split;
        return take({paths, options});
    };
    examples.dev = read_part(dev, Split::dev);
    examples.test = read_part(test, Split::test);
    return examples;
}

void TrainingFiles::check_output(const std::string& out, const std::vector<std::string>& other_inputs) const {
    if (out.empty()) throw Error(option_name("out") + " needs a file name");
    for (const auto& inputs : {data, dev, unlabelled, {labels}, {excluded_words}, {lexicon}, other_inputs}) {
        for (const std::string& input : inputs) {
            if (std::error_code unused; std::filesystem::equivalent(input, out, unused)) {
                throw Error(out + ": is also an input, which the model would overwrite");
            }
        }
    }
    check_model_output(out);
}

}  // namespace pandect::api
