#include "api/native/site.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <thread>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct SiteCommand {
    api::SiteRequest asked;
    std::string out;
    int port = api::usual_port;
    bool no_open = false;
};

/// With no desktop, the address that was printed will do.
void open_in_browser(std::string address) {
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return;
    std::string program = "xdg-open";
    const std::array<char*, 3> words{program.data(), address.data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ) != 0) return;
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

CLI::Option* add_site_options(CLI::App& command, api::SiteRequest& asked, const std::string& usual) {
    command.add_option("--page", asked.page, "The built page [Pandect's own]")->type_name("FOLDER");
    return command
        .add_option("--model", asked.models, "Files, or shipped models' names; the page opens with the first" + usual)
        ->type_name("MODEL");
}

}  // namespace

void add_site(CLI::App& app) {
    const auto request = std::make_shared<SiteCommand>();
    CLI::App& command = *app.add_subcommand("site", "Write the page, with your models, for any static host");
    add_site_options(command, request->asked, "")->required();
    command.add_option("--out", request->out, "A new folder, or an earlier site to update")
        ->required()
        ->type_name("FOLDER");
    set_example(command, "pandect site --model topics.pandect --out site");
    command.callback([request] {
        api::write_site(request->asked, request->out, terminal_caller());
        warn(
            "visitors can download each model. A model gives away words of its training documents, and clients' names "
            "may be among them. Look with info --search or --vocabulary, and leave some out with train "
            "--exclude-words");
    });
}

void add_serve(CLI::App& app) {
    const auto request = std::make_shared<SiteCommand>();
    CLI::App& command = *app.add_subcommand("serve", "Open the page on this machine");
    add_site_options(command, request->asked, " [the shipped ones]");
    command
        .add_option("--port", request->port,
                    "The browser keeps your work by it; 0 for any [" + std::to_string(api::usual_port) + "]")
        ->check(whole_number(0, 65535));
    command.add_flag("--no-open", request->no_open, "Only print the address");
    set_example(command, "pandect serve --model topics.pandect");
    command.callback([request] {
        api::serve_site(request->asked, request->port, [&](const std::string& address) {
            print_result(address + '\n');
            report("the page is at that address, for this machine alone; Ctrl-C stops it");
            if (output_is_terminal() && !request->no_open) open_in_browser(address);
        });
    });
}

}  // namespace pandect::cli
