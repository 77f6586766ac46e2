#include "formats/documents/mail.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/blocks.h"
#include "formats/documents/decoding.h"
#include "formats/documents/mime_fields.h"
#include "formats/documents/prose.h"
#include "formats/file_kind.h"

namespace pandect {
namespace {

/// A picture in the body that is smaller than this is a logo or a signature.
constexpr std::size_t least_inline_scan_bytes = 100'000;

std::string extension_of_type(std::string_view type) {
    if (type == "message/rfc822") return ".eml";
    const std::string subtype = "." + std::string(type.substr(type.find('/') + 1));
    return subtype == ".plain" ? ".txt" : is_document_extension(subtype) || subtype == ".csv" ? subtype : "";
}

class MimeWalk {
public:
    explicit MimeWalk(FileInHand& file) : file_(file) {}

    std::string body_of(const MimeEntity& entity, std::size_t depth = 0, bool is_related = false) {
        if (depth > limits::mail_depth) throw Error("the message nests deeper than the limit of " + counted(limits::mail_depth, "level"));
        if (++parts_ > limits::mail_parts) throw Error("the message has more than the limit of " + counted(limits::mail_parts, "part"));
        const std::string type = entity.token("content-type");
        if (type == "multipart/encrypted" || type.ends_with("pkcs7-mime")) {
            throw Error("the message is encrypted or sealed; open it in a mail program, and save its text and attachments");
        }
        if (type.starts_with("multipart/")) return body_of_parts(entity, type, depth);
        if (type.ends_with("-signature") || type.ends_with("delivery-status")) return {};

        const bool is_attached = entity.token("content-disposition") == "attachment";
        const std::string name = entity.file_name(file_);
        const std::string charset = entity.parameter("content-type", "charset");
        if (!is_attached && (name.empty() || depth == 0)) {
            if (type == "text/html") return text_of_page(entity.content(), file_, charset);
            if (type.empty() || type == "text/plain") return plain_body(entity, charset);
        }
        const bool is_inline = !is_attached && (is_related || !entity.field("content-id").empty());
        if (!(is_inline && type.starts_with("text/") && name.empty())) attach(entity, name, is_inline);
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
        std::string fullest;
        for (const std::string_view part : parts) {
            std::string text = body_of(MimeEntity(part), depth + 1, type == "multipart/related");
            if (type != "multipart/alternative") joined.add_line(text);
            // The plain form comes first, and may only say that the message is in HTML.
            if (text.size() > fullest.size() * 3 / 2) fullest = std::move(text);
        }
        return type == "multipart/alternative" ? fullest : joined.text();
    }

    std::string plain_body(const MimeEntity& entity, const std::string& charset) {
        std::string text = decode_stated(entity.content(), charset, file_);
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

    void attach(const MimeEntity& entity, std::string name, bool is_inline) {
        const std::string type = entity.token("content-type");
        std::string bytes = entity.content();
        if (name.empty() && type == "message/rfc822") name = decode_field(MimeEntity(bytes).field("subject"), file_) + ".eml";
        if (name.empty() || name == ".eml") name = "attachment";
        if (extension_of(name).empty() || (type == "message/rfc822" && extension_of(name) != ".eml")) name += extension_of_type(type);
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
    if (bytes.starts_with("\uFEFF")) bytes.remove_prefix(3);
    const MimeEntity whole(bytes.substr(std::min(bytes.find_first_not_of("\r\n"), bytes.size())));
    if (!whole.has_fields()) throw Error(bytes.empty() ? "the file is empty" : "the file is damaged, or is not a message");
    MimeWalk walk(file);
    walk.message.subject = decode_field(whole.field("subject"), file);
    walk.message.body = walk.body_of(whole);
    return std::move(walk.message);
}

void read_message(Message message, FileInHand& file) {
    for (const std::string& warning : message.warnings) file.warn(warning);
    for (auto& [name, bytes, is_shown_inline] : message.attachments) {
        const bool is_ornament = is_shown_inline && bytes.size() < least_inline_scan_bytes && is_image(bytes);
        if (!is_ornament) file.add_part(std::move(name), std::move(bytes));
    }
    std::erase(message.body, '\r');
    Prose text;
    text.add_line(message.subject);
    text.add(trim(message.body));
    file.reading.text = text.text();
}

}  // namespace pandect
