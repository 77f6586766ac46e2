#include "lexicon/lexicon.h"

#include <algorithm>

#include "base/flat.h"
#include "lexicon/detector.h"
#include "lexicon/on_demand.h"
#include "lexicon/translator.h"
#include "lexicon_generated.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

using lexical::Detector;
using lexical::Dictionary;
using lexical::English;
using lexical::OnDemand;

constexpr std::size_t largest_content = std::size_t{64} << 20;
constexpr std::size_t longest_english = 255;

lexical::Lines names_in(const stored::Language& language) { return lexical::lines_of(language.names()->string_view()); }

std::vector<std::string> checked_codes(const stored::Lexicon& root) {
    require_intact(root.languages()->size() + root.other_languages()->size() <= Detector::most_languages, "languages");
    std::vector<std::string> codes;
    for (const stored::Language* language : *root.languages()) {
        const std::string code = language->code()->str();
        const bool is_code = std::ranges::all_of(code, [](char letter) { return letter >= 'a' && letter <= 'z'; });
        require_intact(is_code && code.size() >= 2 && code.size() <= 3 && (codes.empty() || codes.back() < code),
                       "languages");
        codes.push_back(code);
    }
    return codes;
}

std::vector<std::string_view> common_words_of(const stored::Lexicon& root) {
    std::vector<std::string_view> lists;
    for (const stored::Language* language : *root.languages()) lists.push_back(language->common_words()->string_view());
    for (const flatbuffers::String* words : *root.other_languages()) lists.push_back(words->string_view());
    return lists;
}

/// How many lines of English there are. Their length bounds the work for each word of a text.
std::size_t count_checked_lines(const flatbuffers::String* stored) {
    const lexical::Lines lines = lexical::lines_of(stored->string_view());
    for (const std::string_view line : lines) require_intact(line.size() <= longest_english, "English");
    return lines.size();
}

void append_piece(Translation& translation, const lexical::Piece& piece, std::string_view original) {
    const std::uint32_t done = translation.replacements.empty() ? 0 : translation.replacements.back().original.end;
    std::string& text = translation.text;
    const std::size_t begin = text.append(original.substr(done, piece.source.begin - done)).size();
    check_document_size(text.append(piece.english).size());
    // Capitals show where sentences and headings begin.
    std::size_t first = piece.source.begin;
    if (is_upper_case(next_code_point(original, first)) && text[begin] >= 'a' && text[begin] <= 'z')
        text[begin] = static_cast<char>(text[begin] - 'a' + 'A');
    translation.replacements.push_back(
        {piece.source, {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(text.size())}});
}

}  // namespace

struct Lexicon::Tables {
    explicit Tables(ByteView bytes)
        : content(bytes.begin(), bytes.end()),
          root(verified_root<stored::Lexicon>(content, "lexicon")),
          codes(checked_codes(root)),
          detector(common_words_of(root), number_of("en")),
          english_names(names_in(language(number_of("en")))) {
        const std::size_t renderings = count_checked_lines(root.renderings());
        count_checked_lines(root.collocations());
        count_checked_lines(language(number_of("en")).names());
        for (const stored::Language* stored : *root.languages()) {
            Dictionary::check(*stored, renderings);
            require_intact(names_in(*stored).size() == english_names.size(), "names");
            require_intact(stored->slope() > 0 && is_moderate(stored->slope()) && is_moderate(stored->intercept()),
                           "recalibration");
        }
        for (std::size_t line = 0; line < english_names.size(); ++line) {
            if (concepts.add(english_names[line]) == concept_lines.size()) concept_lines.push_back(line);
        }
    }

    /// Past the last if there is no such language.
    std::size_t number_of(std::string_view code) const {
        return static_cast<std::size_t>(std::ranges::find(codes, code) - codes.begin());
    }

    const stored::Language& language(std::size_t number) const {
        require_intact(number < codes.size(), "languages");
        return *root.languages()->Get(static_cast<flatbuffers::uoffset_t>(number));
    }

    Bytes content;
    const stored::Lexicon& root;
    std::vector<std::string> codes;
    Detector detector;
    lexical::Lines english_names;
    TermTable concepts;
    std::vector<std::size_t> concept_lines;
    OnDemand<English> english;
    std::array<OnDemand<Dictionary>, Detector::most_languages> dictionaries;
    std::array<OnDemand<lexical::Lines>, Detector::most_languages> names;
};

Lexicon::Lexicon(ByteView content) {
    if (!is_lexicon(content)) throw Error("this is not a Pandect lexicon");
    require_intact(content.size() <= largest_content, "lexicon");
    tables_ = std::make_shared<const Tables>(content);
}

bool Lexicon::is_lexicon(ByteView content) {
    return content.size() >= 8 && stored::LexiconBufferHasIdentifier(content.data());
}

std::span<const std::string> Lexicon::languages() const { return tables_->codes; }

std::string_view Lexicon::language_of(std::string_view utf8) const {
    check_document_size(utf8.size());
    const std::optional<std::size_t> number = tables_->detector.language_of(utf8);
    return number && *number < tables_->codes.size() ? tables_->codes[*number] : std::string_view();
}

Translation Lexicon::translate(std::string_view utf8, std::string_view language) const {
    check_document_size(utf8.size());
    const Tables& tables = *tables_;
    const std::size_t number = tables.number_of(language);
    if (number == tables.codes.size() || language == "en") return {.text = std::string(utf8)};

    const English& english = tables.english.get([&root = tables.root] {
        return English(root.renderings()->string_view(), root.joiners()->string_view(),
                       root.collocations()->string_view());
    });
    const Dictionary& dictionary = tables.dictionaries[number].get(
        [&] { return Dictionary(tables.language(number), english, tables.english_names); });
    Translation translation;
    lexical::ClauseReader reader(utf8);
    for (const lexical::Clause* clause = &reader.next(); !clause->empty(); clause = &reader.next()) {
        if (tables.detector.is_english(*clause, number)) continue;
        for (const lexical::Piece& piece : translate_clause(*clause, dictionary, english)) {
            if (piece.is_known) append_piece(translation, piece, utf8);
        }
    }
    translation.text +=
        utf8.substr(translation.replacements.empty() ? 0 : translation.replacements.back().original.end);
    return translation;
}

Recalibration Lexicon::recalibration(std::string_view language) const {
    const std::size_t number = tables_->number_of(language);
    if (number == tables_->codes.size()) return {};
    return {tables_->language(number).slope(), tables_->language(number).intercept()};
}

std::string_view Lexicon::name(std::string_view english_name, std::string_view language) const {
    const std::size_t number = tables_->number_of(language);
    const Id found = tables_->concepts.find(english_name);
    if (number == tables_->codes.size() || found == no_id) return {};
    const lexical::Lines& names = tables_->names[number].get([&] { return names_in(tables_->language(number)); });
    return names[tables_->concept_lines[found]];
}

}  // namespace pandect
