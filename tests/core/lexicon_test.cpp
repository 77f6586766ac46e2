#include "lexicon/lexicon.h"

#include <map>
#include <thread>

#include "base/strings.h"
#include "lexicon_generated.h"
#include "support.h"
#include "text/unicode.h"

namespace pandect {
namespace {

struct MadeUpLanguage {
    std::string code;
    std::string common_words;
    std::string names;
    std::string endings;
    std::map<std::string, std::string> entries;
    float slope = 1;
};

std::vector<MadeUpLanguage> made_up_languages() {
    return {
        {"el",
         "του\nκαι\nτησ\nγια\nαλιεια\nνομοσ\n",
         "\n\nαλιεία\n",
         "α\nασ\n",
         {{"αλιει-", "fishing"}, {"τησ", "of"}}},
        {"en", "the\nof\nand\nto\nis\nthis\nletter\nact\n", "State aid (EU)\nsea fish\nfisheries\n"},
        {"fr",
         "de\nla\nle\nles\net\ndes\nloi\npeche\n",
         "aide d'État (UE)\n\npêche\n",
         "e\nes\ns\n",
         {{"a", "to"},
          {"aide-", "help"},
          {"ce", "this"},
          {"d", "of"},
          {"de", "of"},
          {"des", "of"},
          {"donn-", "given"},
          {"donnees", "data"},
          {"etat-", "condition"},
          {"la", "the"},
          {"loi", "law"},
          {"pech-", "fishing"},
          {"pomm terr", "potato"},
          {"protection-", "protection"},
          {"se", ""},
          {"to", "too"}},
         1.5F},
        {"nl",
         "de\nhet\nvan\neen\nen\nwet\n",
         "\n\n\n",
         "en\ns\n",
         {{"beleid-", "policy"}, {"haven-", "port"}, {"visserij-", "fishing"}}},
    };
}

Bytes lexicon_content(const std::vector<MadeUpLanguage>& languages = made_up_languages()) {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::Language>> tables;
    Strings renderings;
    for (const MadeUpLanguage& language : languages) {
        Bytes shared;
        Bytes targets;
        std::string rests;
        std::string before;
        for (const auto& [key, rendering] : language.entries) {
            shared.push_back(static_cast<std::uint8_t>(std::ranges::mismatch(key, before).in1 - key.begin()));
            rests += key.substr(shared.back()) + '\n';
            targets.push_back(static_cast<std::uint8_t>(renderings.size()));
            renderings.push_back(rendering);
            before = key;
        }
        targets.resize(3 * targets.size());
        tables.push_back(stored::CreateLanguageDirect(builder, language.code.c_str(), language.common_words.c_str(),
                                                      language.names.c_str(), language.endings.c_str(), &shared,
                                                      rests.c_str(), &targets, language.slope, language.slope - 1));
    }
    const std::vector others{builder.CreateString("og\ndet\nikke\nen\nsom\nav\n")};
    const std::string lines = join(renderings, "\n") + '\n';
    stored::FinishLexiconBuffer(builder, stored::CreateLexiconDirect(builder, &tables, &others, lines.c_str(),
                                                                     "of\nthe\nto\n", "data protection\n"));
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

std::string read_in(std::string_view language, std::string_view text) {
    return Lexicon(lexicon_content()).translate(text, language).text;
}

std::string said_again(std::string_view sentence, int times) {
    std::string text;
    while (times-- > 0) text += sentence;
    return text;
}

constexpr std::string_view english_sentence = "This letter is to remind you of the act and each duty under it. ";
constexpr std::string_view french_sentence = "La loi règle les droits et le contrôle de toute pêche des marins. ";

TEST(Lexicon, ListsItsLanguagesTheirNamesAndTheirRecalibration) {
    const Lexicon lexicon(lexicon_content());
    EXPECT_TRUE(std::ranges::equal(lexicon.languages(), Strings{"el", "en", "fr", "nl"}));
    EXPECT_EQ(lexicon.name("fisheries", "el"), "αλιεία");
    EXPECT_EQ(lexicon.name("fisheries", "en"), "fisheries");
    EXPECT_EQ(lexicon.name("sea fish", "fr"), "");
    EXPECT_EQ(lexicon.name("tax", "fr"), "");
    EXPECT_EQ(lexicon.name("fisheries", "zz"), "");
    EXPECT_EQ(lexicon.recalibration("fr").slope, 1.5F);
    EXPECT_EQ(lexicon.recalibration("fr").intercept, 0.5F);
    EXPECT_EQ(lexicon.recalibration("zz").slope, 1);
}

TEST(Lexicon, TellsALanguageByItsCommonWords) {
    const Lexicon lexicon(lexicon_content());
    EXPECT_EQ(lexicon.language_of(english_sentence), "en");
    EXPECT_EQ(lexicon.language_of(french_sentence), "fr");
    EXPECT_EQ(lexicon.language_of("De wet van het land en een regel"), "nl");
    EXPECT_EQ(lexicon.language_of("ΝΟΜΟΣ ΓΙΑ ΤΗΝ ΑΛΙΕΙΑ ΚΑΙ ΤΑ ΠΛΟΙΑ"), "el");
}

TEST(Lexicon, NamesNoLanguageThatItLacksOrCannotTell) {
    const Lexicon lexicon(lexicon_content());
    for (const char* text :
         {"", "la loi", "12,5 | 13,7 | 2016/679", "Det er ikke en lov som gjelder av og til",
          "Sheria hii inahusu uvuvi na de la le baharini kwa meli zote kubwa na ndogo", "中华人民共和国渔业法"})
        EXPECT_EQ(lexicon.language_of(text), "") << text;
}

TEST(Lexicon, LooksPastACoverButNotPastAnAct) {
    const Lexicon lexicon(lexicon_content());
    EXPECT_EQ(lexicon.language_of(said_again(english_sentence, 15) + said_again(french_sentence, 8)), "fr");
    EXPECT_EQ(lexicon.language_of(said_again(english_sentence, 60) + said_again(french_sentence, 200)), "en");
    EXPECT_EQ(lexicon.language_of(said_again(french_sentence, 30) + said_again(english_sentence, 200)), "fr");
    const std::string places = said_again("Le Mans, La Rochelle, Les Sables, Pont de Vaux, Nord Est\n", 12);
    EXPECT_EQ(lexicon.language_of(said_again(english_sentence, 4) + places), "en");
}

TEST(Lexicon, FindsAWordByItsFormItsStemItsPartsOrItsBeginning) {
    EXPECT_EQ(read_in("fr", "données, donnes, pêches"), "data, given, fishing");
    EXPECT_EQ(read_in("el", "ΤΗΣ ΑΛΙΕΙΑΣ, αλιεία"), "Of Fishing, fishing");
    EXPECT_EQ(read_in("nl", "visserijbeleid, visserijhavensbeleid"), "fishing policy, fishing port policy");
    EXPECT_EQ(read_in("nl", "beleidje"), "policy");
}

TEST(Lexicon, PutsPhrasesAndNamesIntoEnglishAsWholes) {
    EXPECT_EQ(read_in("fr", "pommes de terre"), "potato");
    EXPECT_EQ(read_in("fr", "Aides de l'État, aides d’État"), "Help of l'Condition, state aid");
    EXPECT_EQ(read_in("fr", "la protection des données"), "the data protection");
    EXPECT_EQ(read_in("fr", "protection\ndes données; aide. État"), "protection\nof data; help. Condition");
}

TEST(Lexicon, LeavesFiguresCitationsUnknownWordsAndEnglishAsTheyAre) {
    EXPECT_EQ(read_in("fr", "(a) Loi 95/46/CE, 2016/679:\n\tŒuvre à ce"),
              "(a) Law 95/46/CE, 2016/679:\n\tŒuvre to this");
    EXPECT_EQ(read_in("fr", "This is a letter to the firm. La loi"), "This is a letter to the firm. The law");
    EXPECT_EQ(read_in("en", "la loi"), "la loi");
    EXPECT_EQ(read_in("zz", "la loi"), "la loi");
}

TEST(Translation, PointsBackAtAllThatWasReplaced) {
    const std::string_view original = "Œuvre se: protection des données 12";
    const Translation translation = Lexicon(lexicon_content()).translate(original, "fr");
    ASSERT_EQ(translation.text, "Œuvre : data protection 12");
    const auto behind = [&](std::string_view english) {
        const auto begin = static_cast<std::uint32_t>(translation.text.find(english));
        const ByteRange source = translation.source({begin, begin + static_cast<std::uint32_t>(english.size())});
        return original.substr(source.begin, source.end - source.begin);
    };
    EXPECT_EQ(behind("Œuvre"), "Œuvre");
    EXPECT_EQ(behind("data"), "protection des données");
    EXPECT_EQ(behind("protection 1"), "protection des données 1");
    EXPECT_EQ(behind("12"), "12");
}

std::vector<std::uint32_t> character_starts(std::string_view text) {
    std::vector<std::uint32_t> starts{0};
    for (std::size_t at = 0; at < text.size(); starts.push_back(static_cast<std::uint32_t>(at)))
        next_code_point(text, at);
    return starts;
}

TEST(Translation, MapsEveryRangeOntoWholeCharactersOfTheOriginal) {
    const Strings parts{
        "protection", "des",    "données", "se", "Aide",     "d’",   "État", "ΑΛΙΕΙΑΣ", "visserijbeleid",
        "e\u0301",    "\u00AD", "法",      "😀", "95/46/CE", "\xFF", "\n",   ", ",      " ",
        " ",          " ",      " ",       " ",  " "};
    const Lexicon lexicon(lexicon_content());
    Random random(19);
    for (int round = 0; round < 500; ++round) {
        std::string original;
        for (std::size_t left = random.below(30); left > 0; --left) original += parts[random.below(parts.size())];
        const Translation translation = lexicon.translate(original, lexicon.languages()[random.below(4)]);
        const auto starts = character_starts(translation.text);
        const auto original_starts = character_starts(original);
        for (int range = 0; range < 20; ++range) {
            const auto [begin, end] =
                std::minmax(starts[random.below(starts.size())], starts[random.below(starts.size())]);
            const ByteRange source = translation.source({begin, end});
            ASSERT_TRUE(begin < end ? source.begin < source.end : source.begin == source.end) << original;
            ASSERT_TRUE(std::ranges::binary_search(original_starts, source.begin)) << original;
            ASSERT_TRUE(std::ranges::binary_search(original_starts, source.end)) << original;
        }
        EXPECT_LE(translation.source({~0U - 1, ~0U}).end, original.size());
    }
}

TEST(Lexicon, GivesThreadsTheSameTranslation) {
    const Lexicon lexicon(lexicon_content());
    Strings texts(4);
    std::vector<std::thread> threads;
    threads.reserve(texts.size());
    for (std::string& text : texts) threads.emplace_back([&] { text = lexicon.translate("la loi", "fr").text; });
    for (std::thread& thread : threads) thread.join();
    EXPECT_EQ(texts, Strings(4, "the law"));
}

TEST(Lexicon, RefusesContentThatContradictsItself) {
    EXPECT_FALSE(Lexicon::is_lexicon({}));
    EXPECT_TRUE(refuses([] { Lexicon(bytes_of("some other content")); }, "not a Pandect lexicon"));
    const auto is_refused = [](const auto& change, std::string_view part) {
        std::vector<MadeUpLanguage> languages = made_up_languages();
        change(languages);
        return refuses([&] { Lexicon(lexicon_content(languages)); }, part);
    };
    EXPECT_TRUE(is_refused([](auto& all) { all[1].code = "es"; }, "languages"));
    EXPECT_TRUE(is_refused([](auto& all) { all[3].code = "fr"; }, "languages"));
    EXPECT_TRUE(is_refused([](auto& all) { all[2].names += "more\n"; }, "names"));
    EXPECT_TRUE(is_refused([](auto& all) { all[2].slope = -1; }, "recalibration"));
    EXPECT_TRUE(is_refused([](auto& all) { all[2].entries["loi"] = std::string(300, 'w'); }, "English"));
    EXPECT_TRUE(is_refused([](auto& all) { all[2].entries["two\nlines"] = "law"; }, "dictionary"));
}

TEST(Lexicon, RefusesOrSurvivesAnyChangedByte) {
    const Bytes whole = lexicon_content();
    Random random(24);
    std::size_t refused = 0;
    for (std::size_t round = 0; round < 3 * whole.size(); ++round) {
        Bytes content = whole;
        content[round % whole.size()] = static_cast<std::uint8_t>(random.below(256));
        try {
            const Lexicon lexicon(content);
            lexicon.language_of(french_sentence);
            for (const std::string& language : lexicon.languages()) {
                lexicon.translate("la protection des données, visserijbeleid της αλιείας", language);
                lexicon.name("fisheries", language);
            }
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0U);
}

}  // namespace
}  // namespace pandect
