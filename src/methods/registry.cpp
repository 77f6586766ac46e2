#include "methods/registry.h"

#include <array>
#include <string>

#include "base/error.h"
#include "methods/auto/auto.h"
#include "methods/linear/svm.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

constexpr std::array methods{
    Method{"auto", "suits itself to the corpus, and weighs label names", train_auto, load_auto, Weighting::leading},
    Method{"svm", "one linear SVM for each label", train_svm, load_svm},
    Method{"parabel", "deep, balanced label trees", train_parabel, load_label_trees},
    Method{"bonsai", "shallow, wide label trees", train_bonsai, load_label_trees},
};

}  // namespace

std::span<const Method> all_methods() { return methods; }

const Method& find_method(std::string_view name) {
    std::string names;
    for (const Method& method : methods) {
        if (method.name == name) return method;
        names += (names.empty() ? "" : ", ") + std::string(method.name);
    }
    throw Error("this release has no method \"" + std::string(name) + "\"; it has " + names);
}

}  // namespace pandect
