#include "api/native/training_files.h"

#include <filesystem>
#include <set>

#include "api/native/documents.h"
#include "api/native/model_files.h"
#include "files/corpus_file.h"
#include "files/file_input.h"
#include "files/model_file.h"
#include "files/taxonomy_file.h"

namespace pandect::api {
namespace {

LabelledTexts read_labelled(const std::vector<std::string>& paths, const CorpusOptions& options, const Caller& caller) {
    LabelledTexts corpus;
    for (const std::string& path : paths) {
        std::vector<CorpusRow> rows = read_corpus(path, options);
        at_place(path, [&] { add_usable_rows(corpus, std::move(rows), caller.warn_about(path)); });
    }
    return corpus;
}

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
    if (!from.empty()) {
        const ModelFile file = ModelFile::read(from);
        examples.parent = at_place(from, [&] { return std::make_shared<const Parent>(unpack_model(file.bytes)); });
        options.is_known_label = [&](const std::string& label) {
            return examples.parent->model.labels().find(label) != no_id;
        };
    }
    examples.unlabelled = read_unlabelled(unlabelled, reading, caller);
    const LabelledTexts& training = examples.training = read_labelled(data, options, caller);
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
        return read_labelled(paths, options, caller);
    };
    examples.dev = read_part(dev, Split::dev);
    examples.test = read_part(test, Split::test);

    if (labels.empty()) return examples;
    examples.scheme = read_taxonomy(labels, training.labels);
    if (!label_languages.empty()) {
        examples.scheme = at_place(labels, [&] { return in_languages(std::move(examples.scheme), label_languages); });
    }
    return examples;
}

void TrainingFiles::check_output(const std::string& out, const std::vector<std::string>& other_inputs) const {
    if (out.empty()) throw Error(option_name("out") + " needs a file name");
    for (const auto& inputs : {data, dev, unlabelled, {labels}, {excluded_words}, other_inputs}) {
        for (const std::string& input : inputs) {
            if (std::error_code unused; std::filesystem::equivalent(input, out, unused)) {
                throw Error(out + ": is also an input, which the model would overwrite");
            }
        }
    }
    check_model_output(out);
}

}  // namespace pandect::api
