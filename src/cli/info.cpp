#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct InfoRequest {
    std::string model;
    std::string format = "table";
    bool vocabulary = false;
    std::optional<std::string> search;
};

std::string network_line(const NeuralPart* network) {
    if (network == nullptr) return {};
    if (const WordReader* reader = network->word_reader()) {
        return (network->checkpoint.empty() ? "learned vectors" : "vectors from " + network->checkpoint) +
               "; reads up to " + (reader->by_sentence ? counted(network->windows.most, "sentence") + " of " : "") +
               counted(network->windows.pieces, "word");
    }
    return network->checkpoint + ", " + network->head + " head; reads up to " +
           counted(network->windows.most, "window") + " of " + counted(network->windows.pieces, "word piece");
}

std::string fusion_line(const NeuralPart* network) {
    if (network == nullptr || !network->fusion) return {};
    const Fusion& fusion = *network->fusion;
    return "with " + (fusion.title.empty() ? "a model with no title" : fusion.title) +
           (fusion.recommended ? "; recommended, since it won on dev"
                               : "; not recommended, since it did not win on dev");
}

std::string uris_line(const LabelTable& labels) {
    Ids with_uri = first_ids(labels.size());
    std::erase_if(with_uri, [&](Id label) { return labels.uri(label).empty(); });
    if (with_uri.empty()) return {};
    return "for " + counted(with_uri.size(), "label") + ", such as " + std::string(labels.uri(with_uri[0]));
}

std::string card_table(const Model& model, std::size_t file_size) {
    const Card& card = model.card();
    const LabelTable& labels = model.labels();
    Cells data;
    for (const DataSource& source : card.data)
        data.push_back(source.name + " (" + counted(source.documents, "document") + ")");

    std::vector<Cells> rows{
        {"Title", card.title},
        {"Scheme id", scheme_id_of(model)},
        {"Method", model.method() + ", " + std::string(task_name(model.decision().task)) +
                       (model.reads_passages() ? ", by passages" : "")},
        {"Network", network_line(model.neural())},
        {"Fusion", fusion_line(model.neural())},
        {"Size", api::file_size_text(file_size) + ", " + counted(model.vectorizer().feature_count(), "feature")},
        {"Labels",
         counted(labels.trained_count(), "label") + " with training documents, of " + counted(labels.size(), "label")},
        {"URIs", uris_line(labels)},
        {"Translations", join({labels.languages().begin(), labels.languages().end()}, ", ")},
        {"Data", join(data, ", ")},
        {"Unlabelled", card.unlabelled > 0 ? counted(card.unlabelled, "document") + ", whose words it holds too" : ""},
        {"Command", card.command},
        {"Notes", card.notes},
        {"Credit", card.credit},
        {"Measured on", card.figures.empty() ? "" : card.measured_on},
    };
    for (const Figure& figure : card.figures) rows.push_back({"", describe(figure)});
    for (Id label = 0; const auto [documents, recall, precision] : card.by_label) {
        const std::string& name = labels.name(label++);
        rows.push_back({label == 1 ? "By label" : "",
                        documents == 0
                            ? name + ": not measured"
                            : name + ": found in " + fixed(recall, 0) + "% of the " + counted(documents, "document") +
                                  " with it, and right in " + fixed(precision, 0) + "% of its finds"});
    }
    rows.push_back(
        {"Privacy", "A model gives away words of its training documents, and clients' names may be among them."});
    std::erase_if(rows, [](const Cells& row) { return row[1].empty(); });
    rows.push_back({"", model.method() != transformer_method
                            ? "Look with --search or --vocabulary, and leave some out with train --exclude-words."
                            : "Look with --search or --vocabulary. A transformer may also retain whole passages."});
    if (model.keeps_documents()) rows.push_back({"", "Also, " + std::string(kept_documents_warning) + "."});
    return aligned(rows);
}

std::string all_terms(const Model& model) {
    std::string lines;
    for (const std::string& term : split_trimmed(vocabulary_lines(model), "\n")) lines += printable(term) + '\n';
    return lines;
}

std::string search_results(const Model& model, const std::string& query) {
    std::vector<Cells> rows;
    for (const auto& [place, text] : search_model(model, query)) rows.push_back({std::string(place), text});
    if (rows.empty()) report("the model holds no such word");
    return aligned(rows);
}

void info(const InfoRequest& request) {
    const auto file = api::ModelFile::read(request.model);
    const Model model = file.open();
    if (request.search) {
        if (distinct_words(*request.search, true).size() == 0)
            throw CLI::ValidationError("--search needs a word of two letters or more");
        print_result(request.format == "json" ? search_json(model, *request.search) + '\n'
                                              : search_results(model, *request.search));
    } else if (request.vocabulary) {
        print_result(all_terms(model));
    } else if (request.format == "json") {
        print_result(model_json(model) + '\n');
    } else {
        print_result(card_table(model, file.bytes.size()));
    }
}

}  // namespace

void add_info(CLI::App& app) {
    const auto request = std::make_shared<InfoRequest>();
    CLI::App& command = *app.add_subcommand("info", "Check a model and show its card");
    command.add_option("model", request->model, "A .pandect file, or a shipped model's name")
        ->required()
        ->type_name("MODEL");
    command.add_option("--format", request->format, "[table]")->check(CLI::IsMember({"json", "table"}));
    command.add_flag("--vocabulary", request->vocabulary, "List every word and phrase that the model holds instead");
    command.add_option("--search", request->search, "Show wherever the model holds any word of this name instead")
        ->type_name("NAME")
        ->excludes("--vocabulary");
    set_example(command, "pandect info eurovoc");
    command.callback([request] { info(*request); });
}

}  // namespace pandect::cli
