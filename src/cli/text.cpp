#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct TextCommand {
    api::DocumentFiles documents;
    unsigned threads = 1;
};

void print_texts(const TextCommand& request) {
    request.documents.require_some();
    std::vector<std::string> failures;
    for (const CorpusRow& row : request.documents.read_all(terminal_caller(request.threads))) {
        print_result(api::text_json(row) + '\n');
        if (!row.error.empty()) failures.push_back(row.id + ": " + row.error);
    }
    if (failures.empty()) return;
    throw Error(failures[0] + (failures.size() > 1
                                   ? "; " + counted(failures.size() - 1, "other file") + " could not be read either"
                                   : ""));
}

}  // namespace

void add_text(CLI::App& app) {
    const auto request = std::make_shared<TextCommand>();
    CLI::App& command = *app.add_subcommand("text", "Print the text that is read from documents");
    add_document_options(command, request->documents);
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect text lease.pdf data-room");
    command.callback([request] { print_texts(*request); });
}

}  // namespace pandect::cli
