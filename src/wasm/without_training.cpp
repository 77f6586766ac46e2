// The registry names each method's trainer, which would put all of them into the module that only classifies.
// The linker takes these instead, and so leaves out the library's own and all that only they need.
#include "base/error.h"
#include "methods/auto/auto.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

[[noreturn]] void refuse() { throw Error("this module only classifies"); }

}  // namespace

Fitted train_auto(const TrainingSet&, const MethodSettings&, const Workers&) { refuse(); }
Fitted train_parabel(const TrainingSet&, const MethodSettings&, const Workers&) { refuse(); }
Fitted train_bonsai(const TrainingSet&, const MethodSettings&, const Workers&) { refuse(); }

}  // namespace pandect
