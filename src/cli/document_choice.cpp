#include "cli/document_choice.h"

#include "base/error.h"
#include "cli/model_choice.h"
#include "cli/shared_options.h"
#include "io/corpus_listing.h"
#include "io/file_input.h"

namespace pandect::cli {
namespace {

std::vector<CorpusRow> read_named(const std::string& path, CorpusOptions options) {
    const std::string extension = content_extension(path);
    if (holds_rows(extension) || (path != "-" && at_place(path, [&] { return CorpusListing::of(path); }))) {
        options.id_prefix = path.ends_with('/') ? path : path + '/';
        return read_corpus(path, options);
    }
    return at_place(path, [&]() -> std::vector<CorpusRow> {
        std::string text = read_document(path, options.encoding);
        if (is_tabbed_corpus(text, options)) return parse_corpus(text, extension, options);
        check_content(text, *options.content);
        return {{.id = path, .text = std::move(text)}};
    });
}

}  // namespace

void DocumentChoice::add_options(CLI::App& command) {
    CLI::Option* documents =
        command.add_option("documents", files, "Text or HTML files, folders, archives or corpora; - is standard input")
            ->type_name("FILE");
    command.add_option("--data", data, std::string("Or a corpus: ") + corpus_help)
        ->type_name("FILE")
        ->excludes(documents);
}

void DocumentChoice::require_some() const {
    if (data.empty() && files.empty()) throw CLI::ValidationError("name some documents, or a corpus with --data");
}

std::vector<CorpusRow> DocumentChoice::read(const Model& model) {
    corpus.content = content_read_by(model);
    std::vector<CorpusRow> rows;
    for (const std::string& path : files) {
        try {
            std::ranges::move(read_named(path, corpus), std::back_inserter(rows));
        } catch (const Error& error) {
            if (!corpus.keeps_failures) throw;
            rows.push_back({.id = path, .error = std::string(error.what()).substr(path.size() + 2)});
        }
    }
    if (data.empty()) return rows;
    rows = read_corpus(data, corpus);
    warn_of_odd_rows(rows, warn_about(data));
    return rows;
}

}  // namespace pandect::cli
