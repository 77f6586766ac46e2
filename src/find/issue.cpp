#include "find/issue.h"

#include "base/error.h"
#include "base/input_limits.h"
#include "base/json.h"
#include "base/strings.h"

namespace pandect {
namespace {

constexpr std::uint32_t issue_format = 1;

/// A field of an object, which is absent if it is null.
class Fields {
public:
    Fields(const Json& object, std::string place) : object_(object), place_(std::move(place)) {
        if (!object.is_object()) throw Error(place_ + " must be an object");
    }

    bool has(const char* name) const { return object_.contains(name) && !object_[name].is_null(); }

    const Json& get(const char* name, bool (Json::*is_right)() const noexcept, std::string_view wanted) const {
        if (has(name) && (object_[name].*is_right)()) return object_[name];
        throw Error(place_ + ": " + in_quotes(name) + " must be " + std::string(wanted));
    }

    std::string text(const char* name) const { return get(name, &Json::is_string, "a string"); }
    std::string any_text(const char* name) const { return has(name) ? text(name) : ""; }

    std::uint32_t count(const char* name) const {
        const std::uint64_t value = get(name, &Json::is_number_unsigned, "a whole number from 0 up");
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(value, ~std::uint32_t{0}));
    }

    const Json& list(const char* name) const {
        static const Json none = Json::array();
        return has(name) ? get(name, &Json::is_array, "a list") : none;
    }

private:
    const Json& object_;
    std::string place_;
};

Ruling ruling_of(const Json& json, const std::string& place) {
    const Fields fields(json, place);
    Ruling ruling{fields.text("key"),
                  fields.any_text("version"),
                  {},
                  fields.get("relevant", &Json::is_boolean, "true or false").get<bool>()};
    if (!fields.has("start") && !fields.has("end")) return ruling;
    ruling.passage = {fields.count("start"), fields.count("end")};
    if (ruling.passage->start >= ruling.passage->end) throw Error(place + ": its start must come before its end");
    return ruling;
}

Sample sample_of(const Json& json, const std::string& place) {
    const Fields fields(json, place);
    Sample sample{fields.text("seed"), fields.count("size")};
    for (const Json& key : fields.list("among")) {
        if (!key.is_string()) throw Error(place + R"(: "among" must hold keys)");
        sample.among.push_back(key);
    }
    std::ranges::sort(sample.among);
    if (sample.size == 0 || sample.size > sample.among.size() ||
        std::ranges::adjacent_find(sample.among) != sample.among.end()) {
        throw Error(place + " is not as it was drawn");
    }
    return sample;
}

Json json_of(const Sample& sample) { return {{"seed", sample.seed}, {"size", sample.size}, {"among", sample.among}}; }

}  // namespace

Issue Issue::from_json(std::string_view json) {
    const auto is_shallow = [](int depth, Json::parse_event_t, Json&) {
        return depth < static_cast<int>(limits::json_depth);
    };
    const Json whole = Json::parse(json, is_shallow, false);
    if (!whole.is_object()) throw Error("this is not an issue of Pandect's, or it is damaged");
    const Fields fields(whole, "the issue");
    if (fields.has("pandect_issue") && fields.count("pandect_issue") > issue_format)
        throw Error("the issue comes from a newer release; update Pandect");
    Issue issue{fields.any_text("query"), fields.any_text("example"), fields.any_text("kind")};
    for (const Json& own : fields.list("verdicts"))
        issue.rulings.push_back(ruling_of(own, "verdict " + std::to_string(issue.rulings.size() + 1)));
    if (fields.list("samples").size() > limits::samples)
        throw Error("the issue has more than the limit of " + counted(limits::samples, "sample"));
    for (const Json& own : fields.list("samples"))
        issue.samples.push_back(sample_of(own, "sample " + std::to_string(issue.samples.size() + 1)));
    return issue;
}

std::string Issue::json() const {
    Json whole{{"pandect_issue", issue_format}, {"query", query},          {"example", example}, {"kind", kind},
               {"verdicts", Json::array()},     {"samples", Json::array()}};
    for (const auto& [key, version, passage, is_relevant] : rulings) {
        Json& own = whole["verdicts"].emplace_back(Json{{"key", key}, {"version", version}, {"relevant", is_relevant}});
        if (passage) own.update({{"start", passage->start}, {"end", passage->end}});
    }
    for (const Sample& sample : samples) whole["samples"].push_back(json_of(sample));
    return dump(whole);
}

void Issue::require_description() const {
    if (!trim(query).empty() || !trim(example).empty() || !kind.empty() || !rulings.empty()) return;
    throw Misuse("describe the issue with " + option_name("query") + ", " + option_name("example") + " or " +
                 option_name("kind"));
}

std::string sample_json(const Sample& sample) { return dump(json_of(sample)); }

}  // namespace pandect
