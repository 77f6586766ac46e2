#include "api/learner.h"

#include "api/native/model_files.h"
#include "python/documents.h"

namespace pandect::python {
namespace {

using api::Learner;

void start_learner(Learner* learner, const Topics& topics, bool several, const nb::bytes& parent,
                   const nb::bytes& lexicon) {
    new (learner) Learner({scheme_of(topics), several, parent_of(parent), api::shipped_vectors(), lexicon_of(lexicon)});
}

nb::bytes model_of(const Learner& learner, Settings about, unsigned threads, const nb::callable& listener) {
    Bytes file;
    run_released(threads, listener, [&](const api::Caller& caller) {
        api::Examples examples = learner.examples();
        describe(examples, about);
        file = api::pack(api::train(std::move(examples), {.vectors = api::shipped_vectors()}, caller));
    });
    return to_bytes(file);
}

}  // namespace

void bind_learner(nb::module_& module) {
    nb::class_<Learner>(module, "Learner")
        .def("__init__", start_learner)
        .def("add", &Learner::add)
        .def("remove", &Learner::remove)
        .def("teach", &Learner::teach)
        .def("forget", &Learner::forget)
        .def("sort",
             [](Learner& learner, std::size_t top, bool always_assign, unsigned threads) {
                 return asking(threads, [&](const auto& caller) {
                     return learner.sort_json({top, false, always_assign}, caller);
                 });
             })
        .def("propose",
             [](Learner& learner, std::size_t count, unsigned threads) {
                 return asking(threads, [&](const auto& caller) { return learner.propose(count, caller); });
             })
        .def("model", model_of);
    module.def("share_right", [](std::uint32_t right, std::uint32_t checked, std::uint32_t unchecked) {
        const auto [estimate, low, high] = share_right(right, checked, unchecked);
        return nb::make_tuple(estimate, low, high);
    });
    module.def("groups", [](const Documents& documents, Id count, unsigned threads) {
        return asking(threads, [&](const auto& caller) { return api::groups_json(documents.texts, count, caller); });
    });
}

}  // namespace pandect::python
