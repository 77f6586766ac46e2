#include "io/json_fields.h"

#include <nlohmann/json.hpp>

namespace pandect {
namespace {

using Json = nlohmann::json;

class FieldGatherer final : public Json::json_sax_t {
public:
    std::vector<JsonField> fields;

    bool null() override { return take(nullptr); }
    bool boolean(bool) override { return take(OtherJson{}); }
    bool binary(binary_t&) override { return take(OtherJson{}); }
    bool number_integer(number_integer_t value) override { return take(value); }
    bool number_unsigned(number_unsigned_t value) override { return take(value); }
    bool number_float(number_float_t value, const string_t&) override { return take(value); }
    bool string(string_t& value) override {
        if (depth_ == 3 && fields.back().is_list) {
            if (auto* members = std::get_if<JsonMembers>(&fields.back().values.back())) (*members)[key_] = value;
        }
        return take(value);
    }

    bool key(string_t& name) override {
        if (depth_ == 1) fields.push_back({name});
        key_ = name;
        return true;
    }

    bool start_object(std::size_t) override {
        return take(depth_ == 2 ? JsonValue(JsonMembers()) : OtherJson{}) && enter();
    }
    bool start_array(std::size_t) override {
        if (depth_ != 1) return take(OtherJson{}) && enter();
        fields.back().is_list = true;
        return enter();
    }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

private:
    bool take(JsonValue value) {
        if (depth_ == 1 || (depth_ == 2 && fields.back().is_list)) fields.back().values.push_back(std::move(value));
        return true;
    }

    bool enter() {
        if (++depth_ > limits::json_depth) throw json_too_deep();
        return true;
    }

    bool leave() {
        --depth_;
        return true;
    }

    std::size_t depth_ = 0;
    std::string key_;
};

}  // namespace

std::vector<JsonField> json_fields(std::string_view line, std::string_view unit) {
    FieldGatherer gatherer;
    if (!Json::sax_parse(line, &gatherer)) throw json_malformed(unit);
    return std::move(gatherer.fields);
}

}  // namespace pandect
