#include "model/scheme_id.h"

#include "base/hash.h"
#include "base/strings.h"

namespace pandect {
namespace {

/// Two labels usually answer a question without saying which, and bare numbers could stand for anything.
bool labels_tell_scheme(const LabelTable& labels) {
    for (Id label = 0; labels.size() > 2 && label < labels.size(); ++label) {
        if (labels.name(label).find_first_not_of("0123456789.-") != std::string::npos) return true;
    }
    return false;
}

}  // namespace

std::string scheme_id_of(const Model& model) {
    const Card& card = model.card();
    if (!card.scheme_id.empty()) return card.scheme_id;
    const LabelTable& labels = model.labels();
    // A sum, since the labels' order changes with the data.
    std::uint64_t sum = 0;
    for (Id label = 0; label < labels.size(); ++label) {
        sum += hash_of(std::string(labels.id(label)) + '\n' + labels.name(label));
    }
    const bool is_nameless = card.title.empty() && !labels_tell_scheme(labels);
    return hex_of(hash_of(hex_of(sum) + (is_nameless ? model.fingerprint() : card.title)));
}

bool is_scheme_id(std::string_view text) {
    return text.size() == hex_of(0).size() && text.find_first_not_of("0123456789abcdef") == text.npos;
}

}  // namespace pandect
