// Any bytes are split as the plain way splits them, and are found again in a vocabulary made of them.
#include <cstdlib>

#include "../core/plain_words.h"
#include "base/error.h"
#include "features/vectorizer.h"
#include "text/offsets.h"

namespace pandect {
namespace {

void check(const std::string& text) {
    if (!splits_as_the_plain_way_does(text, true) || !splits_as_the_plain_way_does(text, false)) std::abort();
    OffsetMap(text, OffsetUnit::utf16)(text.size());

    const Vectorizer vectorizer = Vectorizer::fit(std::span(&text, 1), {.vocabulary = {.min_df = 1}, .ngrams = 2}, {});
    const Vectorizer stored = Vectorizer::load(vectorizer.save());
    if (stored.transform(stored.split(text)).size() != vectorizer.feature_count()) std::abort();
}

}  // namespace
}  // namespace pandect

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    pandect::check({data, data + size});
    return 0;
} catch (const pandect::Error&) {
    return 0;
}
