#include "cli/shared_options.h"

#include "cli/terminal.h"

namespace pandect::cli {
namespace {

CLI::Validator in_range(Option::Kind kind, Range range) {
    return {[option = Option{.kind = kind, .range = range}](const std::string& text) { return option.objection(text); },
            ""};
}

}  // namespace

void set_example(CLI::App& command, const std::string& example) {
    command.get_formatter()->enable_footer_formatting(false);
    command.footer("Example:\n  " + example + "\n");
}

void add_threads_option(CLI::App& command, unsigned& threads) {
    threads = api::usual_threads();
    command.add_option("--threads", threads, "Only a network's training depends on it [all cores]")
        ->check(whole_number(1, api::most_threads));
}

CLI::Validator whole_number(double least, double most) { return in_range(Option::Kind::whole, {least, most}); }
CLI::Validator decimal_number(double least, double most) { return in_range(Option::Kind::number, {least, most}); }

void add_document_options(CLI::App& command, api::DocumentFiles& documents) {
    CLI::Option* files =
        command.add_option("documents", documents.files, "Files, folders, archives or corpora; - is standard input")
            ->type_name("FILE");
    command.add_option("--data", documents.data, std::string("Or a corpus: ") + corpus_help)
        ->type_name("FILE")
        ->excludes(files);
}

void ModelChoice::add_options(CLI::App& command) {
    command.add_option("--model", path, "A .pandect file, or a shipped model's name, such as eurovoc")
        ->required()
        ->type_name("MODEL");
    command.add_option("--fuse", fuse, "Combine a transformer with the sparse model that it was fitted with")
        ->type_name("MODEL");
    add_lexicon_option(command, lexicon);
}

void ModelChoice::add_device_option(CLI::App& command) {
    command.add_option("--device", device, "cuda scores auto, svm, logistic, parabel and bonsai models on a GPU [cpu]")
        ->check(CLI::IsMember({"cpu", "cuda"}));
}

api::Classifier ModelChoice::open() {
    if (device == "cuda") {
        if (!fuse.empty()) throw Misuse("--fuse needs a transformer, which --device cuda does not run");
        gpu = api::Gpu::open();
    }
    std::vector<api::ModelFile> files;
    files.push_back(api::ModelFile::read(path));
    if (!fuse.empty()) files.push_back(api::ModelFile::read(fuse));
    api::Classifier classifier = api::open_classifier(files, terminal_caller(), gpu ? &*gpu : nullptr);
    if (!lexicon.empty()) classifier.use_lexicon(api::ModelFile::read_lexicon(lexicon).open_lexicon());
    return classifier;
}

void add_lexicon_option(CLI::App& command, std::string& lexicon) {
    const auto objection = [](const std::string& name) { return name.empty() ? "a file or a name is needed" : ""; };
    command.add_option("--lexicon", lexicon, "Read other languages as English: eu-languages, or a lexicon's file")
        ->type_name("FILE")
        ->check({objection, ""});
}

void add_always_assign(CLI::App& command, bool& always_assign) {
    command.add_flag("--always-assign", always_assign,
                     "Every document has one of the labels: take the best, even where none fits");
}

}  // namespace pandect::cli
