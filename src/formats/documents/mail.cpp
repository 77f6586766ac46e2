#include "formats/documents/mail.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/blocks.h"
#include "formats/documents/decoding.h"
#include "formats/documents/images.h"
#include "formats/documents/mime_fields.h"
#include "formats/documents/prose.h"
#include "formats/file_kind.h"
#include "text/unicode.h"

namespace pandect {
namespace {

std::string extension_of_type(std::string_view type) {
    if (type == "message/rfc822") return ".eml";
    const std::string subtype = "." + std::string(type.substr(type.find('/') + 1));
    return subtype == ".plain" ? ".txt" : is_document_extension(subtype) || subtype == ".csv" ? subtype : "";
}

class MimeWalk {
public:
    explicit MimeWalk(FileInHand& file) : file_(file) {}

    std::string body_of(const MimeEntity& entity, std::size_t depth = 0, std::string_view outer_type = {}) {
        if (depth > limits::mail_depth)
            throw Error("the message nests deeper than the limit of " + counted(limits::mail_depth, "level"));
        if (++parts_ > limits::mail_parts)
            throw Error("the message has more than the limit of " + counted(limits::mail_parts, "part"));
        std::string type = entity.token("content-type");
        if (type.empty() && outer_type == "multipart/digest") type = "message/rfc822";
        if (type == "multipart/encrypted" || type.ends_with("pkcs7-mime")) {
            throw Error(
                "the message is encrypted or sealed; open it in a mail program, and save its text and attachments");
        }
        if (type.starts_with("multipart/")) return body_of_parts(entity, type, depth);
        if (type.ends_with("-signature") || type.ends_with("delivery-status")) return {};

        const bool is_attached = entity.token("content-disposition") == "attachment";
        const std::string name = entity.file_name(file_);
        const std::string charset = entity.parameter("content-type", "charset");
        if (!is_attached && (name.empty() || depth == 0) && (type.empty() || is_listed(type, "text/plain text/html"))) {
            try {
                std::string bytes = without_stray_bytes(entity.content(), charset);
                return type == "text/html" ? text_of_page(std::move(bytes), file_, charset)
                                           : plain_body(entity, std::move(bytes), charset);
            } catch (const Error& error) {
                message.failure = error.what();
                return {};
            }
        }
        const bool is_inline =
            !is_attached && (outer_type == "multipart/related" || !entity.field("content-id").empty());
        if (!(is_inline && type.starts_with("text/") && name.empty())) attach(entity, type, name, is_inline);
        return {};
    }

    Message message;

private:
    std::string body_of_parts(const MimeEntity& entity, const std::string& type, std::size_t depth) {
        bool is_whole = false;
        const std::vector<std::string_view> parts = entity.parts(is_whole);
        if (parts.empty()) throw Error("the message is damaged: none of its parts can be found");
        if (!is_whole) file_.warn("the message is cut short");
        Prose joined;
        std::string shown;
        for (const std::string_view part : parts) {
            std::string text = body_of(MimeEntity(part), depth + 1, type);
            if (type != "multipart/alternative") joined.add_line(text);
            // A mail program shows the last form. The first may only say that the message is in HTML.
            if (!trim(text).empty()) shown = std::move(text);
        }
        return type == "multipart/alternative" ? shown : joined.text();
    }

    /// A gateway may add its footer in another encoding than the message's own.
    std::string without_stray_bytes(std::string bytes, const std::string& charset) {
        if (ascii_lower(charset) != "utf-8" || is_utf8(bytes)) return bytes;
        const std::u32string codes = code_points(bytes);
        if (std::ranges::count(codes, U'\uFFFD') * 20 > std::ssize(codes)) return bytes;
        file_.warn("a few characters of the message are damaged");
        return to_utf8(codes);
    }

    std::string plain_body(const MimeEntity& entity, std::string bytes, const std::string& charset) {
        std::string text = decode_stated(std::move(bytes), charset, file_);
        std::erase(text, '\r');
        // Here a space at a line's end is only a mark that the line goes on, perhaps in the middle of a word.
        if (ascii_lower(entity.parameter("content-type", "delsp")) != "yes") return text;
        std::string joined;
        for (const char byte : text) {
            if (byte == '\n' && joined.ends_with(' ')) {
                joined.pop_back();
            } else {
                joined += byte;
            }
        }
        return joined;
    }

    void attach(const MimeEntity& entity, const std::string& type, std::string name, bool is_inline) {
        std::string bytes = entity.content();
        if (name.empty() && type == "message/rfc822")
            name = decode_field(MimeEntity(bytes).field("subject"), file_) + ".eml";
        if (name.empty() || name == ".eml") name = "attachment";
        if (extension_of(name).empty() || (type == "message/rfc822" && extension_of(name) != ".eml"))
            name += extension_of_type(type);
        // The attachment will be read by itself, and only a byte order mark goes with it.
        const std::string charset = entity.parameter("content-type", "charset");
        if (type.starts_with("text/") && !charset.empty() && !is_utf8(bytes)) {
            try {
                bytes = "\uFEFF" + decode_stated(bytes, charset, file_);
            } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is refused in its own turn.
            }
        }
        message.attachments.push_back({std::move(name), std::move(bytes), is_inline});
    }

    FileInHand& file_;
    std::size_t parts_ = 0;
};

}  // namespace

Message parse_mime(std::string_view bytes, FileInHand& file) {
    if (bytes.find('\n') == bytes.npos && bytes.find('\r') != bytes.npos) {
        std::string lines(bytes);
        std::ranges::replace(lines, '\r', '\n');
        return parse_mime(lines, file);
    }
    if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
    const MimeEntity whole(bytes.substr(std::min(bytes.find_first_not_of("\r\n"), bytes.size())));
    if (!whole.has_fields())
        throw Error(bytes.empty() ? "the file is empty" : "the file is damaged, or is not a message");
    MimeWalk walk(file);
    walk.message.subject = decode_field(whole.field("subject"), file);
    walk.message.body = walk.body_of(whole);
    return std::move(walk.message);
}

void read_message(Message message, FileInHand& file) {
    for (const std::string& warning : message.warnings) file.warn(warning);
    for (auto& [name, bytes, is_shown_inline] : message.attachments) {
        const bool is_ornament = is_shown_inline && is_image(bytes) && !may_be_scan(bytes);
        if (!is_ornament) file.add_part(std::move(name), std::move(bytes));
    }
    if (!message.failure.empty()) throw Error(message.failure);
    std::erase(message.body, '\r');
    Prose text;
    text.add_line(message.subject);
    text.add(trim(message.body));
    file.reading.text = text.text();
}

}  // namespace pandect
