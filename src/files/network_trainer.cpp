#include "files/network_trainer.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/error.h"
#include "files/resources.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace pandect {
namespace {

/// No shell reads these, so each reaches Python as it is.
class Arguments {
public:
    Arguments(std::vector<std::string> command, const std::vector<std::string>& request) : words_(std::move(command)) {
        words_.insert(words_.end(), request.begin(), request.end());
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

}  // namespace

NetworkTrainer::NetworkTrainer(const std::string& python)
    : command_{python.empty() ? optional_part("PANDECT_PYTHON", "python").string() : python} {
    // Packages in the user's home folder would shadow the checkout's pinned ones.
    if (command_[0] == resource("python")) command_.emplace_back("-s");
    // Without -P, a file among the user's documents could stand in for a package.
    command_.insert(command_.end(), {"-P", "-m", "pandect.neural"});
}

void NetworkTrainer::check() const {
    if (access(command_[0].c_str(), X_OK) == 0) return;
    throw Error("it needs Python and PyTorch, and " + command_[0] +
                " is missing; in a checkout, npm run setup-python " +
                "installs them; elsewhere, install the wheel with its extra \"neural\"");
}

bool NetworkTrainer::run(const std::vector<std::string>& request) const {
    check();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Standard output is kept for this program's results.
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    const int failure =
        posix_spawn(&child, command_[0].c_str(), &actions, nullptr, Arguments(command_, request).list(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw cannot_start(command_[0], failure);

    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status)) throw Error("the trainer was killed, perhaps for lack of memory");
    return WEXITSTATUS(status) == 0;
}

void NetworkTrainer::take_over(const std::vector<std::string>& request) const {
    check();
    execv(command_[0].c_str(), Arguments(command_, request).list());
    throw cannot_start(command_[0], errno);
}

}  // namespace pandect
