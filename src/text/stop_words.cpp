#include "text/stop_words.h"

#include "base/error.h"
#include "text/words.h"

namespace pandect {
namespace {

// Articles, pronouns, prepositions, conjunctions and auxiliaries. "Will", "may" and "can" stay: they are nouns too.
constexpr std::string_view english =
    "an the this that these those each every either neither some any all both no such other another "
    "me my we us our you your he him his she her it its they them their itself themselves "
    "who whom whose which what when where why how there here "
    "about above across after against along among at before behind below between beyond by down during for from in "
    "into of off on onto out over per since through throughout to towards under until up upon via with within without "
    "and or but nor so yet if unless because although though while whereas whether than as then thus therefore "
    "am is are was were be been being has have had having do does did shall should would could might must "
    "not also only very too however hereby herein hereinafter thereof thereto therein whereby ";

// With the older forms that statutes before 1976 use.
constexpr std::string_view greek =
    "το οι τα του της των τον την τη τους τις τας ταις τοις τω ένας μία μια ένα ενός μιας έναν "
    "στο στον στη στην στα στους στις στου στης στων "
    "αυτός αυτή αυτό αυτοί αυτές αυτά αυτού αυτής αυτών αυτόν αυτήν αυτούς τούτο τούτου τούτων ταύτα ταύτης "
    "οποίος οποία οποίο οποίοι οποίες οποίου οποίας οποίων οποίον οποίους που κάθε μου σου μας σας "
    "σε με για από προς κατά μετά παρά αντί χωρίς μέχρι έως ως εις εν εκ εξ επί διά υπό υπέρ περί προ ανά μεταξύ "
    "και κι είτε ούτε αλλά όμως ενώ αν εάν ότι όταν όπως όπου ώστε επειδή εφόσον καθώς δε μεν "
    "να θα δεν μη μην είναι ήταν έχει έχουν είχε είχαν επίσης μόνο ";

}  // namespace

TermTable stop_words(std::span<const std::string> languages, bool strip_accents) {
    std::string lists;
    for (const std::string& language : languages) {
        if (language != "english" && language != "greek") {
            throw Error("there are no stop words for \"" + language + "\"; choose english or greek");
        }
        lists += language == "english" ? english : greek;
    }
    return distinct_words(lists, strip_accents);
}

bool is_function_word(std::string_view folded) {
    static const TermTable all = distinct_words(std::string(english).append(greek), true);
    return all.find(folded) != no_id;
}

}  // namespace pandect
