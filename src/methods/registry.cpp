#include "methods/registry.h"

#include <array>
#include <string>

#include "base/error.h"
#include "methods/auto/auto.h"
#include "methods/bayes/naive_bayes.h"
#include "methods/forest/forest.h"
#include "methods/kernel/kernel_svm.h"
#include "methods/linear/linear_scorer.h"
#include "methods/linear/logistic_regression.h"
#include "methods/linear/svm.h"
#include "methods/mlp/mlp.h"
#include "methods/neighbours/knn.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

constexpr auto methods = [] {
    constexpr Weighting usual = Weighting::sublinear;
    std::array all{
        Method{"auto", "suits itself to the corpus, and weighs label names", auto_options, train_auto, load_auto,
               Weighting::leading},
        Method{"svm", "one linear SVM for each label", table_of<SvmOptions>, train_svm, load_linear, usual, check_svm},
        Method{"parabel", "deep, balanced label trees", table_of<ParabelOptions>, train_parabel, load_label_trees},
        Method{"bonsai", "shallow, wide label trees", table_of<BonsaiOptions>, train_bonsai, load_label_trees},
        Method{"naive-bayes", "multinomial naive Bayes", table_of<NaiveBayesOptions>, train_naive_bayes,
               load_naive_bayes, usual, check_naive_bayes},
        Method{"decision-tree", "one tree of questions about words", table_of<DecisionTreeOptions>, train_decision_tree,
               load_forest, usual, check_decision_trees},
        Method{"random-forest", "many such trees", table_of<RandomForestOptions>, train_random_forest, load_forest,
               usual, check_decision_trees},
        Method{"logistic", "logistic regression", table_of<LogisticOptions>, train_logistic, load_linear, usual,
               check_logistic},
        Method{"knn", "the nearest training documents vote", table_of<KnnOptions>, train_knn, load_knn, usual, nullptr,
               true},
        Method{"kernel-svm", "an SVM with a kernel for each pair of labels", table_of<KernelSvmOptions>,
               train_kernel_svm, load_kernel_svm, usual, check_kernel_svm, true},
        Method{"mlp", "a multilayer perceptron", table_of<MlpOptions>, train_mlp, load_mlp},
    };
#ifdef PANDECT_CLASSIFY_ONLY
    for (Method& method : all) {
        method.options = nullptr;
        method.train = nullptr;
        method.check = nullptr;
    }
#endif
    return all;
}();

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
