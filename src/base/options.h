#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pandect {

/// What a user chose, by the option's name, such as "min-df". Every front end passes its values as text.
using Settings = std::map<std::string, std::string>;

struct Range {
    double least = 0;
    double most = 1e9;
};

/// A row of the table from which each front end offers an option.
struct Option {
    /// A `source` is a file's path, or a name that stands for one.
    enum class Kind : std::uint8_t { whole, number, choice, flag, text, source };

    std::string name;
    Kind kind;
    std::string usual;  ///< Empty where it is left to the method.
    std::string help;
    Range range;
    std::vector<std::string> words;  ///< The choices, what a number may be instead, or what a text may list.

    /// Why the value is not allowed, or nothing.
    std::string objection(std::string_view value) const;

    /// The value in its plain spelling. Throws unless it is allowed.
    std::string checked(std::string_view value) const;
};

using OptionTable = std::vector<Option>;

/// Null if there is none.
const Option* find_option(const OptionTable& table, std::string_view name);

using SpellOption = std::function<std::string(std::string_view name)>;

/// The message with each `option_name` in a front end's own spelling.
std::string respell_options(std::string_view message, const SpellOption& spell);

/// The base of a struct of options. One line declares a field, adds its row to the table and reads its value:
///
///     std::uint32_t neighbours = whole("neighbours", {1, 1000}, 3, "How many documents vote");
class OptionSet {
public:
    /// Throws at a value that is not allowed, and passes over names that the struct lacks.
    /// `usual` replaces the defaults of a struct that several methods share.
    explicit OptionSet(Settings given = {}, Settings usual = {}) : given_(std::move(given)), usual_(std::move(usual)) {}

    const OptionTable& table() const { return table_; }
    /// Of every option, given or not.
    const Settings& values() const { return values_; }

protected:
    std::string declare(Option option);

    std::uint32_t whole(std::string name, Range range, std::uint32_t usual, std::string help);
    float number(std::string name, Range range, double usual, std::string help);
    /// These two have no default, so `help` says what happens without them.
    std::optional<std::uint32_t> open_whole(std::string name, Range range, std::string help);
    std::optional<float> open_number(std::string name, Range range, std::string help);
    /// The first word is the default.
    std::string number_or_word(std::string name, Range range, std::vector<std::string> words, std::string help);
    bool flag(std::string name, bool usual, std::string help);
    std::string text(std::string name, std::string help);

    /// The word's place among `words`, as a `Result`. The first is the default.
    template <typename Result>
    Result choice(std::string name, const std::vector<std::string>& words, std::string help) {
        const std::string word = declare({std::move(name), Option::Kind::choice, words[0], std::move(help), {}, words});
        return static_cast<Result>(std::find(words.begin(), words.end(), word) - words.begin());
    }

private:
    Settings given_;
    Settings usual_;
    Settings values_;
    OptionTable table_;
};

/// Checks the settings against a struct of options, and gives its table.
template <typename Options>
OptionTable table_of(const Settings& settings) {
    return Options(settings).table();
}

}  // namespace pandect
