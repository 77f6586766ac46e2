#include <memory>

#include "cli/commands.h"
#include "cli/find_review.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct FindCommand {
    api::DocumentFiles documents;
    Issue asked;
    std::string example_file;
    std::string model = "contract-clauses";
    std::optional<std::string> search;
    std::optional<std::string> simulate;
    std::string issue_file;
    bool reviews = false;
    bool plans = false;
    std::optional<std::uint32_t> sample;
    std::string seed;
    std::string report;
    std::optional<std::size_t> top;
    std::string format = output_is_terminal() ? "table" : "jsonl";
    unsigned threads = 1;
};

void print_hits(const api::Finder& finder, std::span<const api::Hit> hits, const FindCommand& request) {
    std::string text;
    for (const api::Placed& hit : api::place_hits(finder.pile(), hits)) {
        text += request.format == "jsonl" ? hit.row_json(!request.search) + '\n'
                                          : place_line(hit) + "\n  " + flowing(hit.text) + "\n\n";
    }
    print_result(text);
}

void print_matches(api::Finder& finder, const FindCommand& request) {
    if (plain_form(*request.search).empty()) throw Misuse("--search needs a word, or a phrase in quotation marks");
    const auto matches = finder.search(*request.search, request.top.value_or(no_id));
    for (std::vector<api::Hit> hits : matches) {
        const std::vector<api::Hit> passages = finder.passages_of(finder.pile()[hits[0].document].key);
        // A person wants the sentence, and a program the words' own place.
        for (api::Hit& hit : request.format == "table" ? std::span(hits) : std::span<api::Hit>()) {
            hit.bytes = std::ranges::upper_bound(passages, hit.bytes.begin, {}, [](const api::Hit& own) {
                            return own.bytes.end;
                        })->bytes;
        }
        hits.erase(std::ranges::unique(hits, {}, [](const api::Hit& own) { return own.bytes.begin; }).begin(),
                   hits.end());
        print_hits(finder, hits, request);
    }
    report(with_commas(matches.size()) + " of " + counted(finder.pile().size(), "document") + " matched");
}

void print_plans(const Pile& pile, const Issue& issue, const FindCommand& request) {
    const bool has_finds = !Tally(pile, issue).finds().empty();
    const std::uint32_t among = api::plan_sample(pile, issue, "size", 1).among;
    std::vector<Cells> rows{{"check", "of", "at most missed", "at least found", "confidence"}};
    std::string lines;
    for (std::uint32_t last = 0; const std::uint32_t percent : {50, 70, 80, 90, 95, 99}) {
        const Plan plan = api::plan_sample(pile, issue, has_finds ? "recall" : "missed",
                                           has_finds ? percent : among * (100 - percent) / 500);
        if (std::exchange(last, plan.size) == plan.size) continue;
        lines += api::plan_json(plan) + '\n';
        rows.push_back({with_commas(plan.size), with_commas(plan.among), with_commas(plan.missed),
                        plan.recall ? std::to_string(*plan.recall) + '%' : "-", std::to_string(plan.confidence) + '%'});
    }
    print_result(request.format == "jsonl" ? lines : "If none of the sample is relevant:\n" + aligned(rows));
}

void draw_sample(const Pile& pile, api::IssueFile& file, const FindCommand& request) {
    // The same command, run twice, must not cost a point of confidence.
    if (const auto sample = Assurance(pile, file.issue, Tally(pile, file.issue)).sample) {
        const auto can_be_checked = [&](const std::string& key) { return pile.find(key) != no_id; };
        if (!sample->left.empty() && std::ranges::all_of(sample->left, can_be_checked))
            return warn("the last sample is not finished, so no other is drawn; check it with --review");
    }
    file.issue.samples.push_back(api::draw_sample(pile, file.issue, *request.sample, request.seed));
    file.save();
    const Sample& drawn = file.issue.samples.back();
    report("drew " + with_commas(drawn.size) + " of " + counted(drawn.among.size(), "document") + " with the seed " +
           drawn.seed);
}

void warn_of_unread(const Pile& pile) {
    std::vector<std::string> unread;
    for (Id document = 0; document < pile.size(); ++document) {
        if (const std::string cause = pile[document].shortfall(); !cause.empty())
            unread.push_back(pile[document].name + ": " + cause);
    }
    const auto is_empty = [](std::string_view text) { return trim(text).empty(); };
    if (std::ranges::all_of(pile.texts(), is_empty)) throw Error(unread.empty() ? "there are no documents" : unread[0]);
    if (!unread.empty())
        warn(counted(unread.size(), "document") + " not read whole, and so not searched whole (first " + unread[0] +
             ")");
}

void find(FindCommand& request) {
    request.documents.require_some();
    const api::Caller caller = terminal_caller(request.threads);
    if (!request.example_file.empty())
        request.asked.example = api::text_of_file(request.example_file, request.documents.reading, caller);
    api::IssueFile file(request.issue_file, request.asked);
    Issue& issue = file.issue;
    if (!request.search) issue.require_description();

    api::Finder finder(OffsetUnit::code_points);
    if (!issue.kind.empty()) {
        Model model = api::ModelFile::read(request.model).open();
        at_place(request.model, [&] { finder.use_model(std::move(model)); });
    }
    const std::vector<CorpusRow> rows = api::add_files(finder, request.documents, caller, request.simulate.has_value());
    const Pile& pile = finder.pile();
    warn_of_unread(pile);
    if (request.search) return print_matches(finder, request);
    const bool ranks = request.reviews || (!request.plans && !request.sample && request.report.empty());
    if (ranks) {
        finder.use_vectors(api::shipped_vectors());
        if (!finder.has_lead(issue, caller)) warn("none of the issue's words is in the documents");
    }
    if (request.simulate) {
        return api::simulate_review(finder, issue, rows, *request.simulate, caller,
                                    [](const api::Placed& hit) { print_result(hit.row_json() + '\n'); });
    }
    if (ranks && !request.reviews) {
        const std::size_t count = request.top.value_or(request.format == "table" ? 10 : no_id);
        return print_hits(finder, finder.next(issue, count, {}, caller), request);
    }
    if (request.plans) print_plans(pile, issue, request);
    if (request.sample) draw_sample(pile, file, request);
    if (request.reviews) {
        file.save();
        review(finder, file, caller);
    }
    if (!request.report.empty()) {
        api::write_report(request.report, pile, issue);
        report("wrote " + request.report);
    }
    if (!request.plans) print_result(Assurance(pile, issue, Tally(pile, issue)).statement + '\n');
}

}  // namespace

void add_find(CLI::App& app) {
    const auto request = std::make_shared<FindCommand>();
    CLI::App& command =
        *app.add_subcommand("find", "Find every passage on an issue, and state what may have been missed");
    add_document_options(command, request->documents);
    CLI::Option* query =
        command.add_option("--query", request->asked.query, "The issue, in a few words")->type_name("TEXT");
    CLI::Option* example =
        command.add_option("--example", request->example_file, "A document that holds just an example")
            ->type_name("FILE");
    CLI::Option* kind =
        command.add_option("--kind", request->asked.kind, "A ready kind of clause, such as change-of-control")
            ->type_name("LABEL");
    command.add_option("--model", request->model, "Where the kinds come from [contract-clauses]")->type_name("MODEL");
    CLI::Option* issue =
        command.add_option("--issue", request->issue_file, "Keeps the issue, its verdicts and its samples")
            ->type_name("FILE");
    command.add_flag("--review", request->reviews, "Judge one passage after another, or an unfinished sample")
        ->needs(issue);
    command.add_flag("--plan", request->plans, "Say how large a sample each bound needs")->needs(issue);
    CLI::Option* sample =
        command.add_option("--sample", request->sample, "Draw so many of the documents that were not found")
            ->check(whole_number(1))
            ->needs(issue);
    command.add_option("--seed", request->seed, "Of that sample [random]")->needs(sample)->type_name("TEXT");
    command.add_option("--report", request->report, "Write the finds and the statement as HTML")
        ->needs(issue)
        ->type_name("FILE");
    command.add_option("--simulate", request->simulate, "Let the corpus's own labels judge each passage")
        ->excludes(issue)
        ->type_name("LABEL");
    command.add_option("--search", request->search, "Only look for these words and \"phrases\"")
        ->excludes(query, example, kind, issue, "--simulate")
        ->type_name("TEXT");
    command
        .add_option("--top", request->top,
                    "Passages to list, or places in each document [all; a table has 10 passages]")
        ->check(whole_number(1));
    command.add_option("--format", request->format, "[table on a terminal, otherwise jsonl]")
        ->check(CLI::IsMember({"jsonl", "table"}));
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect find data-room --query \"change of control\" --issue control.json --review");
    command.callback([request] { find(*request); });
}

}  // namespace pandect::cli
