#include <exception>
#include <iostream>
#include <new>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"

namespace {

constexpr int exit_bad_input = 1;
constexpr int exit_bad_usage = 2;

int run(int argc, char** argv) {
    using namespace pandect::cli;
    CLI::App app("Pandect files legal documents under their topics, on your own machine.", "pandect");
    app.set_version_flag("--version", "pandect " PANDECT_VERSION);
    app.require_subcommand(0, 1);
    add_train(app);
    add_fine_tune(app);
    add_predict(app);
    add_text(app);
    add_sort(app);
    add_find(app);
    add_evaluate(app);
    add_study(app);
    add_bench(app);
    add_info(app);
    add_site(app);
    add_serve(app);
    add_neural(app);
    set_example(app, "pandect predict --model eurovoc act.txt");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        report(std::string(error.what()) + "; see --help");
        return exit_bad_usage;
    } catch (const pandect::Misuse& error) {
        report(std::string(error.what()) + "; see --help");
        return exit_bad_usage;
    }
    if (!app.get_subcommands().empty()) return 0;
    std::cerr << app.help();
    return exit_bad_usage;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::bad_alloc&) {
        pandect::cli::report("there is not enough memory for this");
    } catch (const std::exception& error) {
        pandect::cli::report(error.what());
    }
    return exit_bad_input;
}
