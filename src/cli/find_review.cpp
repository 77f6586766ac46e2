#include "cli/find_review.h"

#include <termios.h>
#include <unistd.h>

#include <iostream>

#include "cli/terminal.h"

namespace pandect::cli {
namespace {

/// One key on a terminal, and elsewhere the first letter of a line. The end of the input is "q".
char read_key() {
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        std::string line;
        return std::getline(std::cin, line) ? ascii_lower(trim(line))[0] : 'q';
    }
    termios raw = usual;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    // What was typed ahead is dropped, or a second tap would judge a passage unseen.
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &raw);
    cc_t key = 0;
    const bool has_ended = read(STDIN_FILENO, &key, 1) != 1 || key == usual.c_cc[VINTR] || key == usual.c_cc[VEOF];
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    return has_ended ? 'q' : ascii_lower(std::string(1, static_cast<char>(key)))[0];
}

char ask(const std::string& question) {
    for (;;) {
        print_result(question + " [y]es, [n]o, [u]ndo, [q]uit: ");
        const char key = read_key();
        const bool is_known = std::string_view("ynuq").find(key) != std::string_view::npos;
        print_result(is_known ? std::string{key, '\n'} : "\n");
        if (is_known) return key;
    }
}

std::string in_context(const api::Finder& finder, const api::Hit& hit) {
    std::string text;
    const std::vector<api::Hit> all = finder.passages_of(finder.pile()[hit.document].key);
    const auto own = std::ranges::find(all, hit.bytes.begin, [](const api::Hit& other) { return other.bytes.begin; });
    for (auto shown = own == all.begin() ? own : own - 1; shown != all.end() && shown <= own + 1; ++shown) {
        const std::string line = flowing(text_at(finder.pile()[hit.document].text, shown->bytes));
        const bool is_dim = shown != own && output_is_terminal();
        text += (shown == own ? ">> " : "   ") + (is_dim ? "\033[2m" + line + "\033[0m" : line) + '\n';
    }
    return text;
}

std::string whole_text(const api::Finder& finder, const Source& source) {
    std::string text;
    for (const api::Hit& passage : finder.passages_of(source.key))
        text += flowing(text_at(source.text, passage.bytes)) + '\n';
    return text;
}

struct Question {
    std::string shown;
    std::string asked;
    Ruling ruling;
};

std::optional<Question> question_of_sample(const api::Finder& finder, const SampleProgress& sample) {
    for (const std::string& key : sample.left) {
        const Id document = finder.pile().find(key);
        if (document == no_id || finder.pile()[document].text.empty()) continue;
        const Source& source = finder.pile()[document];
        const std::string title = "Sample " + with_commas(sample.drawn.size() - sample.left.size() + 1) + " of " +
                                  with_commas(sample.drawn.size()) + ": " + printable(source.name);
        return Question{
            title + '\n' + whole_text(finder, source), title + ". Is anything in it relevant?", {key, source.version}};
    }
    if (!sample.left.empty())
        warn(counted(sample.left.size(), "document") + " of the sample cannot be checked until given again");
    return std::nullopt;
}

std::optional<Question> question_of_passage(api::Finder& finder, const Issue& issue, const Tally& tally,
                                            const api::Caller& caller) {
    const std::vector<api::Hit> best = finder.next(issue, 1, {}, caller);
    if (best.empty()) return std::nullopt;
    const api::Placed passage = api::place_hits(finder.pile(), best).front();
    const std::size_t dry = tally.judged().size() - (tally.finds().empty() ? 0 : tally.finds().back().after_reading);
    return Question{place_line(passage) + '\n' + in_context(finder, best[0]),
                    with_commas(tally.finds().size()) + " found, and " + counted(dry, "passage") + " since. Relevant?",
                    passage.judged(false)};
}

/// In a sample it goes back no further than the sample's first document, or it would take back a find unseen.
void take_back(const Pile& pile, Issue& issue, bool checks_sample) {
    const auto is_in_reach = [&](const Ruling& last) {
        return !checks_sample || (!last.passage && std::ranges::count(drawn_keys(issue.samples.back()), last.key) > 0);
    };
    if (issue.rulings.empty() || !is_in_reach(issue.rulings.back())) return print_result("There is nothing to undo.\n");
    const Id document = pile.find(issue.rulings.back().key);
    print_result("Took back the answer" + (document == no_id ? "" : " on " + printable(pile[document].name)) + ".\n");
    issue.rulings.pop_back();
}

}  // namespace

std::string place_line(const api::Placed& hit) {
    return printable(hit.source.name) + (hit.page == 0 ? "" : ", page " + std::to_string(hit.page));
}

void review(api::Finder& finder, api::IssueFile& file, const api::Caller& caller) {
    Issue& issue = file.issue;
    const auto progress = [&] { return SampleProgress(issue.samples.back(), Tally(finder.pile(), issue)); };
    const bool checks_sample = !issue.samples.empty() && question_of_sample(finder, progress());
    for (;;) {
        std::optional<Question> question =
            checks_sample ? question_of_sample(finder, progress())
                          : question_of_passage(finder, issue, Tally(finder.pile(), issue), caller);
        if (!question) return;
        print_result('\n' + question->shown);
        const char key = ask(question->asked);
        if (key == 'q') return;
        if (key == 'u') {
            take_back(finder.pile(), issue, checks_sample);
        } else {
            question->ruling.is_relevant = key == 'y';
            issue.rulings.push_back(question->ruling);
        }
        file.save();
    }
}

}  // namespace pandect::cli
