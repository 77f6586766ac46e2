#include "files/reader_channel.h"

#include <sys/socket.h>

#include <cerrno>
#include <nlohmann/json.hpp>

namespace nlohmann {

template <>
struct adl_serializer<std::optional<std::string>> {
    static void to_json(json& out, const std::optional<std::string>& text) { out = text ? json(*text) : json(); }
    static void from_json(const json& in, std::optional<std::string>& text) {
        if (!in.is_null()) text = in.get<std::string>();
    }
};

}  // namespace nlohmann

namespace pandect {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DocumentOptions, encoding, text_field, password, uses_ocr, ocr_languages, ocr_pages,
                                   splits_tables)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Allowance, depth, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReaderRequest, extension, options, allowance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, name, size, allowance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScanCount, pages, scans, tried, unread)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FileReading, text, page_starts, tables, table_extension, warnings, error, need,
                                   scans, parts)

namespace {

/// Not JSON, whose strings must be UTF-8.
std::string packed(const nlohmann::json& message) {
    std::string bytes;
    nlohmann::json::to_msgpack(message, bytes);
    return bytes;
}

template <typename Value>
Value unpacked(const std::string& bytes) try {
    return nlohmann::json::from_msgpack(bytes).get<Value>();
} catch (const nlohmann::json::exception&) {
    throw ChannelBroken();
}

}  // namespace

void ReaderChannel::send(std::string_view bytes) const {
    const std::uint64_t size = bytes.size();
    for (std::string_view rest : {std::string_view(reinterpret_cast<const char*>(&size), sizeof size), bytes}) {
        while (!rest.empty()) {
            const ssize_t sent = ::send(descriptor_, rest.data(), rest.size(), MSG_NOSIGNAL);
            if (sent < 0 && errno != EINTR) throw ChannelBroken();
            rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
        }
    }
}

void ReaderChannel::send(const ReaderRequest& request) const { send(packed(request)); }
void ReaderChannel::send(const FileReading& reading) const { send(packed(reading)); }

void ReaderChannel::send_sign_of_life(double share) const {
    send(std::string_view());
    send(packed(share));
}

void ReaderChannel::fill(char* start, std::size_t size) const {
    for (std::size_t filled = 0; filled < size;) {
        wait_();
        const ssize_t count = recv(descriptor_, start + filled, size - filled, 0);
        if (count == 0 || (count < 0 && errno != EINTR)) throw ChannelBroken();
        filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
}

std::string ReaderChannel::receive() const {
    std::uint64_t size = 0;
    fill(reinterpret_cast<char*>(&size), sizeof size);
    if (size > limits::zip_file_bytes) throw ChannelBroken();
    std::string bytes(size, '\0');
    fill(bytes.data(), bytes.size());
    return bytes;
}

ReaderRequest ReaderChannel::receive_request() const { return unpacked<ReaderRequest>(receive()); }

FileReading ReaderChannel::receive_reading(const std::function<void(double)>& on_share) const {
    std::string bytes;
    while ((bytes = receive()).empty()) on_share(unpacked<double>(receive()));
    return unpacked<FileReading>(bytes);
}

}  // namespace pandect
