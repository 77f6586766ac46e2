#include "formats/json_fields.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cmath>

namespace pandect {
namespace {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
/// RapidJSON calls these by name, and stops when one returns false.
class FieldGatherer : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, FieldGatherer> {
public:
    std::vector<JsonField> fields;

    bool Default() { return take(OtherJson{}); }
    bool Null() { return take(nullptr); }
    bool Int(int value) { return Int64(value); }
    bool Uint(unsigned value) { return Int64(value); }
    bool Int64(std::int64_t value) { return take_member(value); }
    bool Uint64(std::uint64_t value) { return take_member(value); }
    bool Double(double value) { return take_member(value); }

    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        if (JsonMembers* members = open_members()) (*members)[key_] = {text, size};
        return take(std::string(text, size));
    }

    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        key_.assign(text, size);
        if (depth_ == 1) fields.push_back({key_});
        return true;
    }

    bool StartObject() {
        return (depth_ == 0 || take(depth_ == 2 ? JsonValue(JsonMembers()) : OtherJson{})) && enter();
    }

    bool StartArray() {
        if (depth_ != 1) return take(OtherJson{}) && enter();
        fields.back().is_list = true;
        return enter();
    }

    bool EndObject(rapidjson::SizeType /*members*/) { return depth_-- > 0; }
    bool EndArray(rapidjson::SizeType /*items*/) { return depth_-- > 0; }

    bool is_too_deep() const { return depth_ > limits::json_depth; }

private:
    JsonMembers* open_members() {
        return depth_ == 3 && fields.back().is_list ? std::get_if<JsonMembers>(&fields.back().values.back()) : nullptr;
    }

    template <typename Number>
    bool take_member(Number value) {
        // Data frames write 7 as 7.0.
        const bool is_whole =
            std::trunc(value) == static_cast<double>(value) && std::abs(static_cast<double>(value)) < 1e15;
        if (JsonMembers* members = open_members())
            (*members)[key_] = is_whole ? std::to_string(static_cast<std::int64_t>(value)) : std::to_string(value);
        return take(value);
    }

    bool take(JsonValue value) {
        if (depth_ == 1 || (depth_ == 2 && fields.back().is_list)) fields.back().values.push_back(std::move(value));
        return depth_ > 0;
    }

    bool enter() { return ++depth_ <= limits::json_depth; }

    std::size_t depth_ = 0;
    std::string key_;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace

std::vector<JsonField> json_fields(std::string_view line, std::string_view unit) {
    FieldGatherer gatherer;
    rapidjson::MemoryStream stream(line.data(), line.size());
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseFullPrecisionFlag>(stream, gatherer);
    if (gatherer.is_too_deep()) throw json_too_deep();
    if (!result.IsError()) return std::move(gatherer.fields);
    const bool has_cause = result.Code() != rapidjson::kParseErrorTermination;
    throw Error("the " + std::string(unit) + " is not one whole JSON object" +
                (has_cause ? std::string(": ") + rapidjson::GetParseError_En(result.Code()) : ""));
}

}  // namespace pandect
