// The readers' module reads each file as the command line does, with the libraries that JavaScript lends it.
#include <array>
#include <map>

#include "api/formats.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;

/// Each becomes an object in the caller's thread, however short it is.
constexpr std::size_t most_rows = 250'000;

val view_of_chars(std::string_view bytes) { return view_of(bytes_of(bytes)); }

/// A JavaScript exception would pass every `catch` of ours, so a refusal is returned.
template <typename... Arguments>
val ask(const val& host, const char* method, Arguments&&... arguments) {
    val answer = host.call<val>(method, std::forward<Arguments>(arguments)...);
    if (answer.instanceof(val::global("Error"))) throw Error(answer["message"].as<std::string>());
    return answer;
}

class LentPdfium final : public Pdfium {
public:
    explicit LentPdfium(val module) : module_(std::move(module)) {}

    Owned lend(std::string_view bytes) override {
        return own(handle_at(module_.call<std::uintptr_t>("lend", view_of_chars(bytes))), "free");
    }

    std::string copy_of(Handle start, std::size_t size) override {
        std::string bytes(size, '\0');
        module_.call<void>("copy", reinterpret_cast<std::uintptr_t>(start), view_of_chars(bytes));
        return bytes;
    }

private:
    static Handle handle_at(std::uintptr_t address) { return reinterpret_cast<Handle>(address); }

    double call_across(const char* name, std::span<const Argument> arguments) override {
        val& function = functions_[name];
        if (function.isUndefined()) function = module_.call<val>("find", std::string(name));
        return function(reinterpret_cast<std::uintptr_t>(arguments.data()), arguments.size()).as<double>();
    }

    val module_;
    std::map<const char*, val> functions_;
};

class LentLibraries final : public Libraries {
public:
    explicit LentLibraries(val host) : host_(std::move(host)), pdfium_(host_["pdfium"]) {}

    std::string decode(std::string bytes, const std::string& encoding) override {
        return ask(host_, "decode", view_of_chars(bytes), encoding).as<std::string>();
    }

    /// See `htmlTokens` in web/lib/documents/html-tokens.ts.
    void parse_html(std::string_view utf8, PageText& page) override {
        const auto tokens = ask(host_, "htmlTokens", view_of_chars(utf8)).as<std::string>();
        std::string_view attribute;
        for (std::size_t start = 0, end = 0; (end = tokens.find('\0', start)) != tokens.npos; start = end + 1) {
            const std::string_view value = std::string_view(tokens).substr(start + 1, end - start - 1);
            if (tokens[start] == '<') page.open(value);
            if (tokens[start] == '@') attribute = value;
            if (tokens[start] == '=') page.attribute(attribute, value);
            if (tokens[start] == '"') page.add(value);
            if (tokens[start] == '/') page.close(value);
        }
    }

    Message parse_outlook(std::string_view bytes, bool& is_html) override {
        const val parsed = ask(host_, "parseOutlook", view_of_chars(bytes));
        is_html = parsed["isHtml"].as<bool>();
        Message message{.subject = parsed["subject"].as<std::string>(),
                        .body = parsed["body"].as<std::string>(),
                        .warnings = emscripten::vecFromJSArray<std::string>(parsed["warnings"])};
        for (const val& file : emscripten::vecFromJSArray<val>(parsed["attachments"])) {
            message.attachments.push_back(
                {file["name"].as<std::string>(), file["bytes"].as<std::string>(), file["isInline"].as<bool>()});
        }
        return message;
    }

    Pdfium& pdfium() override { return pdfium_; }

    std::vector<std::string> ocr_languages() override {
        return emscripten::vecFromJSArray<std::string>(host_["ocrLanguages"]);
    }
    std::string ocr_advice() override { return "turn OCR on to have them read"; }

    /// A caller that has read the first pages goes on to read them all.
    std::string recognise(const Picture& picture, const std::string& languages) override {
        static std::map<std::tuple<std::uint64_t, int, std::string>, std::string> earlier;
        constexpr std::size_t most_kept = 2000;
        const std::tuple key{hash_of(picture.file), picture.quarter_turns, languages};
        if (earlier.contains(key)) return earlier[key];
        auto words = ask(host_, "recognise", view_of_chars(picture.file), languages, picture.quarter_turns,
                         picture.dots_per_inch)
                         .as<std::string>();
        if (earlier.size() < most_kept) earlier[key] = words;
        return words;
    }

    void limit_memory(std::uint64_t bytes) override { host_.call<void>("limitMemory", static_cast<double>(bytes)); }

    void report_progress(std::size_t pages_done, std::size_t pages, bool is_ocr) override {
        host_.call<void>("reportProgress", pages_done, pages, is_ocr);
    }

private:
    val host_;
    LentPdfium pdfium_;
};

/// Throws if no reader takes the file, or one of its size.
bool needs_pdfium(const std::string& name, const Buffer& opening, double size) {
    const FileKind kind = kind_of_file(extension_of(name), chars_of(opening.bytes()));
    if (size > static_cast<double>(most_bytes_of(kind))) throw file_too_large(most_bytes_of(kind));
    return kind == FileKind::pdf;
}

val rows_in(FileReading& reading, CorpusOptions options) {
    options.labels_optional = options.label_field == CorpusOptions().label_field;
    options.most_rows = most_rows;
    const std::vector<CorpusRow> rows = parse_corpus(reading, options);
    const bool labelled = !std::ranges::all_of(rows, lacks_labels);
    val documents = val::array();
    for (const CorpusRow& row : rows) {
        val document = val::object();
        document.set("id", row.id);
        document.set("text", row.features.empty() ? row.text : write_given_features(row.features));
        if (labelled) document.set("labels", val::array(row.labels));
        documents.call<void>("push", document);
    }
    warn_of_odd_rows(rows, [&](const std::string& warning) { reading.warnings.push_back(warning); });
    return documents;
}

val unpacked(const Part& part) {
    val own = val::object();
    own.set("name", part.name);
    own.set("allowance", val::array(std::vector<double>{static_cast<double>(part.allowance.depth),
                                                        static_cast<double>(part.allowance.bytes)}));
    try {
        own.set("bytes", view_of_chars(part.unpack()).call<val>("slice"));
    } catch (const Error& error) {
        own.set("error", std::string(error.what()));
    }
    return own;
}

val read_any_file(const Buffer& bytes, const std::string& name, const val& settings, const std::string& password,
                  const val& allowance, const val& host) {
    CorpusOptions options = ReadingChoices(settings_of(settings)).corpus();
    options.documents.password = password;
    LentLibraries libraries(host);
    FileReading reading =
        read_file(chars_of(bytes.bytes()), extension_of(name), options.documents, libraries,
                  {allowance[0].as<std::uint32_t>(), static_cast<std::uint64_t>(allowance[1].as<double>())});
    val result = val::object();
    try {
        if (!reading.tables.empty()) {
            result.set("gaps", val::array(reading.warnings));
            result.set("rows", rows_in(reading, options));
        }
    } catch (const Error& error) {
        reading.error = error.what();
    }
    if (reading.text) result.set("text", *reading.text);
    if (reading.text && !reading.page_starts.empty()) {
        std::ranges::transform(reading.page_starts, reading.page_starts.begin(),
                               OffsetMap(*reading.text, OffsetUnit::utf16));
        result.set("pages", val::array(reading.page_starts));
    }
    result.set("error", reading.error);
    result.set("need", val(std::array{"", "ocr", "password"}.at(static_cast<std::size_t>(reading.need))));
    result.set("warnings", val::array(reading.warnings));
    val scans = val::object();
    scans.set("pages", reading.scans.pages);
    scans.set("scans", reading.scans.scans);
    scans.set("tried", reading.scans.tried);
    scans.set("unread", reading.scans.unread);
    scans.set("isMostlyUnread", reading.scans.is_mostly_unread());
    result.set("scans", scans);
    val parts = val::array();
    for (const Part& part : reading.parts) parts.call<void>("push", unpacked(part));
    result.set("parts", parts);
    return result;
}

std::string crash_message() { return crash_refusal; }

void require_plain(const std::string& name, const Buffer& opening) {
    require_plain_text(extension_of(name), chars_of(opening.bytes()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(documents) {
    emscripten::function("needsPdfium", &needs_pdfium);
    emscripten::function("requirePlainText", &require_plain);
    emscripten::function("readFile", &read_any_file);
    emscripten::function("crashRefusal", &crash_message);
}
