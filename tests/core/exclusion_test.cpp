#include "model/exclusion.h"

#include "labels/chains.h"
#include "model/listings.h"
#include "support.h"

namespace pandect {
namespace {

const ExcludedWords& clients() {
    static const ExcludedWords list("O'Dwyre\r\nWeißkamp; Ng\nBank of Quorvane\n\nAx&Co\nΖαφειρίου");
    return list;
}

TEST(ExcludedWords, AreFoundInAnyCaseAccentsAndCompany) {
    for (const char* term : {"dwyre", "odwyre", "weisskamp", "the weisskamps", "www quorvaneholdings", "ng", "ng2024",
                             "axco", "ζαφειρίου"}) {
        EXPECT_TRUE(clients().bars(term)) << term;
    }
    for (const char* term : {"fishing", "tax", "cod quota"}) EXPECT_FALSE(clients().bars(term)) << term;
}

TEST(ExcludedWords, AreCutOutOfAText) {
    EXPECT_EQ(clients().redacted("Law of WEISSKAMP_2024.csv, for Ng"), "Law of …_2024.csv, for …");
}

TEST(ExcludedWords, InALabelsIdNameTranslationOrSynonymAreRefused) {
    const auto check = [](const Concept& entry) { check_labels(LabelTable::build({}, {{"el"}, {entry}}), clients()); };
    check({"lease", "Law of leases", "", {"Μισθώσεις"}});
    for (const Concept& entry : {Concept{"Quorvane", "Leases"}, Concept{"7", "Quorvane leases"},
                                 Concept{"7", "", "", {"ΖΑΦΕΙΡΙΟΥ"}}, Concept{"7", "", "", {}, {{"", "Dwyre"}}}}) {
        EXPECT_TRUE(refuses([&] { check(entry); }, "would give away the excluded name"));
    }
}

TEST(ExcludedWords, LeaveTheCardAndAreNamedIfTheyMatchNothing) {
    Card card{"For Ng", "O'Dwyre's", "", "pandect train --data ng.csv", {{"ng.csv"}}};
    const Strings warnings = exclude_from_card(card, clients(), Strings{"Dear Mr WEISSKAMP, of Leeds"}, {});
    EXPECT_EQ(card.title + card.notes + card.command + card.data[0].name, "For …O'…'spandect train --data ….csv….csv");
    EXPECT_EQ(warnings.back(),
              R"(3 excluded names matched nothing, so check the spelling: "Bank of Quorvane", "Ax&Co", "Ζαφειρίου")");
}

TEST(SearchModel, FindsANameAsTheCoreSplitsItWhereverTheFileHoldsIt) {
    LabelledTexts corpus = made_up_corpus(20, 2, false);
    for (std::size_t row = 0; row < 20; row += 3) corpus.texts[row] += " O'Dwyre Weißkamp Pell-Harrowby Müller";
    corpus.labels[0] = {"Quorvane Ltd"};
    for (const bool strip_accents : {true, false}) {
        ModelParts parts = train_parts(corpus, {.method = "svm", .features = {.text = {{strip_accents}}}});
        parts.card.data = {{"zyxwell.csv"}};
        const Model model(serialize(parts));
        const auto first_place = [&](std::string_view name) {
            const std::vector<Disclosure> found = search_model(model, name);
            return found.empty() ? "nowhere" : found[0].place;
        };
        for (const char* name : {"O’Dwyre", "WEISSKAMP", "Weißkamp", "Pell-Harrowby", "Muller", "Müller"}) {
            EXPECT_EQ(first_place(name), "word") << name;
        }
        EXPECT_EQ(first_place("quorvane"), "label");
        EXPECT_EQ(first_place("Zyxwell"), "card");
        EXPECT_EQ(first_place("Finchmore"), "nowhere");
        EXPECT_NE(vocabulary_lines(model).find("\nquorvane\n"), std::string::npos);
    }
}

TEST(FolderLabels, DeeperFoldersAreLabelsOnlyOnRequest) {
    EXPECT_EQ(folder_labels("lease/Quorvane/1.txt", false), Strings{"lease"});
    EXPECT_EQ(folder_labels("lease/Quorvane/1.txt", true), (Strings{"lease", "lease › Quorvane"}));
    EXPECT_EQ(folder_labels("1.txt", true), Strings{});
}

}  // namespace
}  // namespace pandect
