#include "io/network_trainer.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <iostream>
#include <system_error>

#include "base/error.h"
#include "base/strings.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace pandect {
namespace {

/// No shell reads these, so each reaches Python as it is.
class Arguments {
public:
    Arguments(const NetworkTrainer& trainer, const std::vector<std::string>& flags)
        // Without -s, packages in the user's home folder would shadow the pinned ones.
        : words_{trainer.python, "-s", trainer.scripts} {
        words_.insert(words_.end(), flags.begin(), flags.end());
        for (std::string& word : words_) pointers_.push_back(word.data());
        pointers_.push_back(nullptr);
    }

    char* const* list() const { return pointers_.data(); }

private:
    std::vector<std::string> words_;
    std::vector<char*> pointers_;
};

Error cannot_start(const std::string& python, int code) {
    return Error(python + ": cannot be started: " + std::generic_category().message(code));
}

/// Copies a stream to standard error until it ends, and returns its last line without the speaker's name.
std::string relay(int stream) {
    std::string tail;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(stream, block.data(), block.size())) != 0;) {
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) break;
        std::cerr.write(block.data(), size).flush();
        tail.erase(0, tail.size() - std::min(tail.size(), block.size())).append(block.data(), size);
    }
    const std::vector<std::string> lines = split_trimmed(tail, "\n");
    if (lines.empty()) return {};
    for (const std::string_view speaker : {"fine-tune: ", "pandect: "}) {
        if (lines.back().starts_with(speaker)) return lines.back().substr(speaker.size());
    }
    return lines.back();
}

}  // namespace

std::vector<std::string> trainer_flags(const Settings& settings) {
    std::vector<std::string> flags;
    flags.reserve(settings.size());
    for (const auto& [name, value] : settings) {
        const bool is_prose = name == "title" || name == "notes" || name == "credit";
        const bool is_switch = !is_prose && (value == "true" || value == "false");
        std::string& flag = flags.emplace_back((is_switch && value == "false" ? "--no-" : "--") + name);
        if (!is_switch) flag.append("=").append(value);
    }
    return flags;
}

void NetworkTrainer::check() const {
    if (access(python.c_str(), X_OK) == 0) return;
    throw Error("it needs Python and PyTorch, and " + python + " is missing; npm run setup-python installs them");
}

void NetworkTrainer::run(const std::vector<std::string>& flags) const {
    check();
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw cannot_start(python, errno);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Standard output is kept for this program's results.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
    for (const int end : ends) posix_spawn_file_actions_addclose(&actions, end);
    pid_t child = 0;
    const int failure = posix_spawn(&child, python.c_str(), &actions, nullptr, Arguments(*this, flags).list(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    const std::string last_line = relay(ends[0]);
    close(ends[0]);
    if (failure != 0) throw cannot_start(python, failure);

    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) throw Error("the trainer was killed, perhaps for lack of memory");
    if (WEXITSTATUS(status) != 0) throw Error(last_line.empty() ? "the trainer failed" : last_line);
}

void NetworkTrainer::take_over(const std::vector<std::string>& flags) const {
    check();
    execv(python.c_str(), Arguments(*this, flags).list());
    throw cannot_start(python, errno);
}

}  // namespace pandect
