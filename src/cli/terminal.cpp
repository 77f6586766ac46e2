#include "cli/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <format>
#include <indicators/progress_bar.hpp>
#include <iostream>
#include <memory>

namespace pandect::cli {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

std::string as_flag(std::string_view option) { return "--" + std::string(option); }

std::string typed_password;

class ProgressDisplay {
public:
    void show(std::string_view stage, std::size_t done, std::size_t total) {
        const auto now = std::chrono::steady_clock::now();
        if (done == total) {
            if (drawn_) std::cerr << erase_line << std::flush;
            drawn_ = false;
        } else if (now >= next_draw_) {
            bar_.set_option(indicators::option::PrefixText(std::format("{:<24}", stage)));
            bar_.set_progress(done * 100 / total);
            next_draw_ = now + std::chrono::milliseconds(100);
            drawn_ = true;
        }
    }

private:
    indicators::ProgressBar bar_{indicators::option::BarWidth(30), indicators::option::ShowPercentage(true),
                                 indicators::option::Stream(std::cerr)};
    std::chrono::steady_clock::time_point next_draw_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(400);
    bool drawn_ = false;
};

}  // namespace

bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

std::string printable(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = next_code_point(text, at);
        append_utf8(safe, code < 0x20 || (code >= 0x7F && code < 0xA0) ? U' ' : code);
    }
    return safe;
}

std::string flowing(std::string_view text) { return join(split_trimmed(printable(text), " "), " "); }

void report(std::string_view message) {
    std::cerr << (isatty(STDERR_FILENO) != 0 ? erase_line : "")
              << "pandect: " << printable(respell_options(message, as_flag)) << '\n';
}

void warn(std::string_view message) { report("warning: " + std::string(message)); }

void print_result(std::string_view text) {
    if (!(std::cout << text << std::flush)) throw Error("standard output cannot be written");
}

void ask_for_password() {
    // It shows nothing of what is typed, and reads standard input if there is no terminal.
    const char* typed = getpass("Password: ");
    typed_password = typed == nullptr ? "" : typed;
}

api::Caller terminal_caller(unsigned threads) {
    api::Caller caller{{.threads = threads}, warn, report, as_flag, typed_password};
    if (isatty(STDERR_FILENO) == 0) return caller;
    caller.workers.on_progress = [display = std::make_shared<ProgressDisplay>()](std::string_view stage,
                                                                                 std::size_t done, std::size_t total) {
        display->show(stage, done, total);
    };
    return caller;
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
    constexpr std::size_t widest_padding = 60;
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], std::min(count_code_points(row[column]), widest_padding));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t padding = widths[column] - std::min(widths[column], count_code_points(row[column]));
            line += printable(row[column]) + std::string(padding + 2, ' ');
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string fixed(double value, int decimals) { return std::format("{:.{}f}", value, decimals); }

}  // namespace pandect::cli
