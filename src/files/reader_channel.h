#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/documents/reading.h"

/// What passes between Pandect and the program that reads files for it.
namespace pandect {

/// The reader finds its end of the socket here.
inline constexpr int reader_descriptor = 3;

struct ReaderRequest {
    std::string extension;
    DocumentOptions options;
    Allowance allowance;
};

/// The other end has gone, or has fallen silent.
struct ChannelBroken {};

/// A request is followed by the file's bytes. The answer is any number of signs of life, the reading, and then for
/// each of its parts an error or nothing, and its bytes.
class ReaderChannel {
public:
    /// `wait` is called before each read, and may throw.
    explicit ReaderChannel(
        int descriptor, std::function<void()> wait = [] {})
        : descriptor_(descriptor), wait_(std::move(wait)) {}

    void send(std::string_view bytes) const;
    void send(const ReaderRequest& request) const;
    void send(const FileReading& reading) const;
    /// With how much of the file has been read, from 0 to 1.
    void send_sign_of_life(double share) const;

    std::string receive() const;
    ReaderRequest receive_request() const;
    /// Its parts cannot be unpacked, since their bytes follow it.
    FileReading receive_reading(const std::function<void(double)>& on_share) const;

private:
    void fill(char* start, std::size_t size) const;

    int descriptor_;
    std::function<void()> wait_;
};

}  // namespace pandect
