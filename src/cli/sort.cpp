#include <memory>

#include "api/native/sorting.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct SortCommand {
    ModelChoice model;
    api::DocumentFiles documents;
    Query query{.top = 1};
    std::string out;
    unsigned threads = 1;
};

void sort_into_folders(SortCommand& request) {
    request.documents.require_some();
    const auto [folders, lost] = api::sort_documents(request.model.open(), request.documents, request.query,
                                                     request.out, terminal_caller(request.threads));
    std::vector<Cells> rows;
    rows.reserve(folders.size());
    for (const auto& [folder, files] : folders) rows.push_back({folder, counted(files, "file")});
    print_result(aligned(rows));
    report("wrote " + request.out + ", with index.xlsx; the originals are as they were");
    if (!lost.empty()) throw Error(counted(lost.size(), "file") + " could not be copied (first " + lost[0] + ")");
}

}  // namespace

void add_sort(CLI::App& app) {
    const auto request = std::make_shared<SortCommand>();
    CLI::App& command = *app.add_subcommand("sort", "Copy documents into one folder for each label");
    request->model.add_options(command);
    add_always_assign(command, request->query.always_assign);
    add_document_options(command, request->documents);
    command.get_option("documents")->description("Files, folders, archives or corpora");
    command.add_option("--out", request->out, "A new or empty folder")->required()->type_name("FOLDER");
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect sort --model topics.pandect data-room --out sorted");
    command.callback([request] { sort_into_folders(*request); });
}

}  // namespace pandect::cli
