#include "files/reader_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <format>
#include <utility>

#include "base/error.h"
#include "files/resources.h"
#include "formats/documents/read_file.h"

namespace pandect {

void ReaderProcess::start() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw Error(std::string("the reader could not be started: ") + std::strerror(errno));
    }
    descriptor_ = ends[0];
    // glibc would leave the descriptor to be closed at the start if it had the right number already.
    const int own_end = fcntl(ends[1], F_DUPFD_CLOEXEC, reader_descriptor + 1);
    close(ends[1]);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, own_end, reader_descriptor);
    // The libraries chatter, and may quote the document.
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, standard, "/dev/null", O_RDWR, 0);
    }
    std::string program = resource("modules/pandect-reader");
    const std::array<char*, 2> arguments{program.data(), nullptr};
    const int failure = posix_spawn(&process_, program.c_str(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    close(own_end);
    if (failure == 0) return;
    process_ = 0;
    throw Error("the reader could not be started: " + program + ": " + std::strerror(failure));
}

void ReaderProcess::stop() {
    if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
    process_ = 0;
}

void ReaderProcess::await_answer(double seconds) const {
    // Counted in steps and not by the clock, so that a machine that has slept does not seem to have hung.
    const double step = seconds > 0 ? std::min(seconds, 0.1) : 0.1;
    pollfd answer{descriptor_, POLLIN, 0};
    for (int steps = 1; poll(&answer, 1, static_cast<int>(step * 1000)) <= 0; ++steps) {
        if (is_cancelled_) throw ChannelBroken();
        if (seconds > 0 && steps * step >= seconds) {
            throw Error(std::format("the reader got no further in the limit of {:g} seconds; {} allows more", seconds,
                                    option_name("time-limit")));
        }
    }
    if (is_cancelled_) throw ChannelBroken();
}

FileReading ReaderProcess::read(std::string_view bytes, const ReaderRequest& request,
                                const std::function<void(double)>& on_share) try {
    if (process_ == 0) start();
    const ReaderChannel channel(descriptor_, [&] { await_answer(request.options.seconds); });
    channel.send(request);
    channel.send(bytes);
    FileReading reading = channel.receive_reading(on_share);
    for (Part& part : reading.parts) {
        std::string error = channel.receive();
        part.unpack = [error = std::move(error), own = channel.receive()]() mutable {
            return error.empty() ? std::move(own) : throw Error(error);
        };
    }
    return reading;
} catch (const ChannelBroken&) {
    stop();
    return {.error = crash_refusal};
} catch (const Error& error) {
    stop();
    return {.error = error.what()};
}

}  // namespace pandect
