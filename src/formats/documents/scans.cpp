#include "formats/documents/scans.h"

#include <array>
#include <set>

#include "base/error.h"
#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// Tesseract's confidence, from 0 to 100, as a mean over a page's letters. The wrong alphabet, or a page that is
/// upside down, gets under 30, and a worn print of the right one about 45.
constexpr double sure_confidence = 80;
constexpr double doubtful_confidence = 70;
constexpr double least_confidence = 38;

/// Fewer letters than this, beside pages that were not read, are a stamp or a caption.
constexpr std::size_t least_telling_letters = 250;

struct Language {
    std::string_view code;
    std::string_view common_words;
};

constexpr std::array known_languages{
    Language{"eng", "the and to shall that with this by"}, Language{"ell", "και του της των την το για που"},
    Language{"fra", "le la les du et est une dans pour"}, Language{"deu", "der die und das nicht ist mit von"},
    Language{"nld", "het een van wordt niet zijn voor op"}};

/// How often a page has each language's common words. Any model of the right alphabet gets such words right.
using Votes = std::array<std::size_t, known_languages.size()>;

void add_votes(const TextPage& page, Votes& most) {
    for (std::size_t language = 0; language < most.size(); ++language) {
        std::size_t own = 0;
        for (const TextLine& line : page.lines) {
            for (const std::string_view word : tokens_of(line.text))
                own += is_listed(word, known_languages.at(language).common_words) ? 1 : 0;
        }
        most.at(language) = std::max(most.at(language), own);
    }
}

std::string languages_of(const Votes& votes, const std::vector<std::string>& available) {
    const std::size_t most = std::ranges::max(votes);
    std::vector<std::string> found;
    for (std::size_t language = 0; language < votes.size(); ++language) {
        const std::string code(known_languages.at(language).code);
        if (votes.at(language) < 3 || votes.at(language) * 3 < most || std::ranges::count(available, code) == 0)
            continue;
        found.insert(votes.at(language) == most ? found.begin() : found.end(), code);
    }
    return join(found, "+");
}

std::size_t distinct_letters_of(std::string_view text) {
    std::set<std::string> lines;
    std::size_t letters = 0;
    for (const std::string_view line : tokens_of(text, "\n")) {
        // A stamp counts the pages.
        std::string plain(line);
        std::erase_if(plain, [](char byte) { return byte >= '0' && byte <= '9'; });
        if (lines.insert(std::move(plain)).second) letters += count_letters(line);
    }
    return letters;
}

std::string pages_among(std::uint32_t some, std::uint32_t all) {
    return some == all ? (all == 1 ? "1 page" : "all " + counted(all, "page"))
                       : std::to_string(some) + " of " + counted(all, "page");
}

}  // namespace

struct Scans::Attempt {
    std::string languages;
    int quarter_turns = 0;
    TextPage page;
    std::size_t words = 0;
    double confidence = 0;
};

Scans::Attempt Scans::attempt(Picture picture, const std::string& languages, int quarter_turns) {
    enum Column : std::uint8_t { level = 0, left = 6, top = 7, width = 8, height = 9, confidence = 10, word = 11 };
    libraries_.report_progress(count_.tried - 1, std::min(count_.scans, options_.ocr_pages), true);
    picture.quarter_turns = quarter_turns;
    Attempt result{languages, quarter_turns};
    double letters = 0;
    float reached = 0;
    float line_height = 0;
    visit_lines(libraries_.recognise(picture, languages), [&](Line line) {
        const std::vector<std::string_view> cells = tokens_of(line.text, "\t");
        const auto number = [&](Column column) { return static_cast<float>(parse_decimal(cells[column]).value_or(0)); };
        if (cells.size() <= confidence) return true;
        if (cells[level] == "1") result.page.height = number(height);
        if (cells[level] == "4") result.page.lines.push_back({"", number(top) + (line_height = number(height)) / 2});
        if (cells.size() <= word || result.page.lines.empty()) return true;
        auto& [text, y, has_word_apart] = result.page.lines.back();
        has_word_apart[1] = !text.empty() && number(left) - reached >= least_margin_gap * line_height;
        if (text.find(' ') == text.npos) has_word_apart[0] = has_word_apart[1];
        reached = number(left) + number(width);
        text.append(text.empty() ? "" : " ").append(cells[word]);
        const auto length = static_cast<double>(count_letters(cells[word]));
        letters += length;
        result.confidence += number(confidence) * length;
        result.words += length >= 2 ? 1 : 0;
        return true;
    });
    std::erase_if(result.page.lines, [](const TextLine& line) { return line.text.empty(); });
    result.confidence /= std::max(letters, 1.0);
    return result;
}

/// Each language more costs as much again, so the other alphabet, and the other way up, are tried only on a poor
/// result.
Scans::Attempt Scans::best_attempt(const Picture& picture) {
    const std::vector<std::string>& available = *available_;
    const bool finds_languages = options_.ocr_languages.empty();
    Attempt best = attempt(picture, languages_, quarter_turns_);
    Votes votes{};
    const auto consider = [&](const std::string& languages, int quarter_turns, double margin) {
        Attempt other = attempt(picture, languages, quarter_turns);
        if (other.confidence >= least_confidence) add_votes(other.page, votes);
        if (other.confidence > best.confidence + margin && other.words * 2 >= best.words) best = std::move(other);
    };
    const auto is_illegible = [&] { return best.confidence < least_confidence; };
    if (!is_illegible()) add_votes(best.page, votes);
    if (best.words > 0 && best.confidence < sure_confidence && vain_searches_ < (is_illegible() ? 8 : 2)) {
        std::string other_alphabet;
        for (const std::string& language : available) {
            if (finds_languages && other_alphabet.empty() && (language == "ell") != languages_.starts_with("ell"))
                other_alphabet = language;
        }
        if (!other_alphabet.empty()) consider(other_alphabet, quarter_turns_, 0);
        // Tesseract itself reads a page that lies on one of its sides, and half a turn puts any other right.
        for (const std::string& languages : {languages_, other_alphabet}) {
            if (!languages.empty() && best.confidence < least_confidence + 5)
                consider(languages, (quarter_turns_ + 2) % 4, 10);
        }
        vain_searches_ += best.confidence < sure_confidence ? 1 : 0;
    }
    const std::string own = finds_languages ? languages_of(votes, available) : "";
    // The right language may be a little less sure, since it has more letters to choose from.
    if (!own.empty() && own != best.languages) consider(own, best.quarter_turns, -5);
    if (!is_illegible()) std::tie(languages_, quarter_turns_) = std::tie(best.languages, best.quarter_turns);
    return best;
}

bool Scans::has_ocr() {
    if (available_) return !available_->empty();
    const std::vector<std::string> installed =
        options_.uses_ocr ? libraries_.ocr_languages() : std::vector<std::string>();
    for (const std::string& language : options_.ocr_languages) {
        if (!installed.empty() && std::ranges::count(installed, language) == 0) {
            throw Error("OCR has no language called " + in_quotes(language) + "; name one that it has, such as " +
                        in_quotes(installed[0]));
        }
    }
    available_ = installed.empty() ? installed : options_.ocr_languages;
    for (const Language& language : known_languages) {
        if (options_.ocr_languages.empty() && std::ranges::count(installed, language.code) > 0)
            available_->emplace_back(language.code);
    }
    if (!available_->empty())
        languages_ = options_.ocr_languages.empty() ? available_->front() : join(*available_, "+");
    return !available_->empty();
}

std::optional<TextPage> Scans::read(const std::function<Picture()>& draw) {
    if (!has_ocr() || count_.tried >= options_.ocr_pages) return std::nullopt;
    ++count_.tried;
    libraries_.limit_memory(limits::reader_memory);
    Attempt best = best_attempt(draw());
    // The back of a sheet has no words, or only specks.
    if (best.confidence < least_confidence) {
        illegible_ += best.words >= 5 ? 1 : 0;
        return std::nullopt;
    }
    ++recognised_;
    doubtful_ += best.confidence < doubtful_confidence ? 1 : 0;
    return std::move(best.page);
}

void Scans::conclude(FileReading& reading) {
    if (count_.scans == 0) return;
    const std::uint32_t untried = count_.scans - count_.tried;
    const std::size_t letters = distinct_letters_of(reading.text.value_or(""));
    // A Word file has no pages until it is laid out.
    constexpr std::size_t letters_on_a_page = 2000;
    const bool is_paged = reading.scans.pages > 0;
    const auto typed =
        static_cast<std::uint32_t>(recognised_ > 0 ? 0 : (letters + letters_on_a_page / 2) / letters_on_a_page);
    count_.pages = is_paged ? std::max(reading.scans.pages, count_.scans) : count_.scans + typed;
    count_.unread = untried + illegible_;
    reading.scans = count_;
    if (untried > 0 && count_.tried == 0) reading.need = FileReading::Need::ocr;

    const std::uint32_t all = is_paged ? count_.pages : count_.scans;
    const std::string advice =
        options_.uses_ocr ? libraries_.ocr_advice() : "leave out " + option_name("ocr") + " off to have them read";
    const bool may_be_stamp = count_.scans >= count_.pages && (is_paged || count_.unread > 0);
    if (recognised_ == 0 && letters < (may_be_stamp ? least_telling_letters : 1)) {
        reading.text.reset();
        reading.error =
            count_.tried == 0
                ? "the document is a scan, and its pages are only pictures; " + advice
                : "OCR found no legible text in the scan; it may be a photograph, handwriting or another language";
        return;
    }
    const auto warn = [&](std::uint32_t some, std::string_view of_one, std::string_view of_several,
                          const std::string& rest = {}) {
        const std::string which = is_paged ? pages_among(some, all) : counted(some, "picture");
        if (some > 0) reading.warnings.push_back(which + std::string(some == 1 ? of_one : of_several) + rest);
    };
    warn(recognised_, " was", " were", std::string(ocr_notice));
    warn(doubtful_, " was", " were", " hard for OCR to read; check the text against the scan");
    warn(illegible_, " has", " have", " no text that OCR could read");
    warn(untried, " seems to be a scan, and was", " seem to be scans, and were",
         count_.tried == 0 ? " not read; " + advice
                           : " not read, since OCR stopped after " + counted(count_.tried, "page"));
}

}  // namespace pandect
