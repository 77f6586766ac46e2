#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "io/model_file.h"
#include "io/site_folder.h"

namespace pandect::cli {
namespace {

void site(const SiteRequest& request) {
    if (request.out.empty()) throw CLI::ValidationError("--out needs a folder's name");
    const std::vector<std::string> unlisted = write_site(request);
    report("wrote " + request.out + ", with " + counted(request.models.size(), "model") +
           "; any static host serves it");
    for (const std::string& model : unlisted) {
        warn(model + ": the page no longer offers this model, but visitors can download it until you delete it");
    }
    for (const std::string& model : request.models) {
        if (read_model(model).keeps_documents()) warn(model + ": " + std::string(kept_documents_warning));
    }
    warn(
        "visitors can download each model. A model gives away words of its training documents, and clients' names "
        "may be among them. Look with info --search or --vocabulary, and leave some out with train --exclude-words");
}

}  // namespace

void add_site(CLI::App& app) {
    const auto request = std::make_shared<SiteRequest>(SiteRequest{.page = PANDECT_PAGE});
    CLI::App& command = *app.add_subcommand("site", "Write the page, with your models, for any static host");
    command.add_option("--model", request->models, "One or more .pandect files; the page opens with the first")
        ->required()
        ->type_name("MODEL");
    command.add_option("--out", request->out, "A new folder, or an earlier site to update")
        ->required()
        ->type_name("FOLDER");
    command.add_option("--page", request->page, "The built page [dist in the checkout]")->type_name("FOLDER");
    set_example(command, "pandect site --model topics.pandect --out site");
    command.callback([request] { site(*request); });
}

}  // namespace pandect::cli
