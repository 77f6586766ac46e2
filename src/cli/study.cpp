#include "api/native/study.h"

#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"
#include "cli/training_flags.h"

namespace pandect::cli {
namespace {

struct StudyCommand {
    api::StudyRequest asked;
    unsigned threads = 1;
};

void add_comparison(CLI::App& command, api::StudyRequest& asked) {
    using Names = std::vector<std::string>;
    const auto add_list = [&](const std::string& flag, Names& list, const Names& names, const std::string& usual) {
        command.add_option(flag, list, join(names, ", ") + "\n[" + usual + "]")
            ->delimiter(',')
            ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
            ->type_name("A,B");
    };
    add_list("--methods", asked.methods, api::study_methods(),
             "Lim's eight for a single-label corpus; else the label trees, svm and auto");
    add_list("--features", asked.features, api::study_features(),
             "counts and tfidf for a single-label corpus, else each method's own; networks: words and sentences");
    CLI::Option* file = command.add_option("--search", asked.search_file, "JSON: the settings to try for each method")
                            ->type_name("FILE");
    command.add_option("--trials", asked.trials, "Try this many of them at random [every combination]")
        ->check(whole_number(1, most_candidates))
        ->needs(file);
}

}  // namespace

void add_study(CLI::App& app) {
    const auto request = std::make_shared<StudyCommand>();
    api::StudyRequest& asked = request->asked;
    CLI::App& command = *app.add_subcommand("study", "Compare methods on a corpus, and write a report");
    add_training_files(command, asked.files, "folds of --data");
    command.add_option("--out", asked.out, "The folder to write, or an interrupted study's")
        ->required()
        ->type_name("FOLDER");
    command.add_option("--test", asked.files.test, "Documents to report on [a stratified fifth of --data]")
        ->type_name("FILE");
    command.add_option("--folds", asked.folds, "Validate settings on this many folds [5, or on --dev if it is given]")
        ->check(whole_number(2, 100));
    command.add_option("--k", asked.ranks, "The ranks for the figures at k, besides 5 [1,3]")
        ->delimiter(',')
        ->check(whole_number(1));
    command.add_option("--few", asked.few, "The most training documents of a few-shot label [chains: 10; else 50]")
        ->check(whole_number(0));
    command.add_option("--page", asked.page, "The built report [Pandect's own]")->type_name("FILE");
    add_threads_option(command, request->threads);
    add_comparison(command, asked);
    add_method_flags(command, api::methods(), asked.settings, {"features", "weighting", "recipe"});
    add_python_option(command, asked.python);
    add_reading_and_card(command, asked.files);
    set_example(command, "pandect study --data acts.csv --out study");
    command.callback([request, &command] {
        request->asked.files.card.command = recorded_command(command);
        const api::StudyResult result = api::run_study(request->asked, terminal_caller(request->threads));
        print_result(aligned(result.leaderboard));
        std::ranges::for_each(result.remarks, report);
    });
}

}  // namespace pandect::cli
