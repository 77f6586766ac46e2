#include "backends/cuda/list_buffer.h"

#include <bit>

namespace pandect::cuda {

Lists ListBuffer::make(Id count, Id room) {
    const std::size_t items = std::size_t{count} * room;
    Id* words = words_.make_room(2 * items + count);
    return lists_ = {count, room, reinterpret_cast<float*>(words), words + items, words + 2 * items};
}

Lists ListBuffer::make_empty(Id count, Id room) {
    device_.clear(make(count, room).sizes, count * sizeof(Id));
    return lists_;
}

Lists ListBuffer::select(const Lists& all, std::size_t most) {
    device_.launch(SelectBest{all, make(all.count, static_cast<Id>(std::min<std::size_t>(most, all.room)))}, all.count);
    return lists_;
}

LabelLists ListBuffer::download() const {
    const std::size_t items = std::size_t{lists_.count} * lists_.room;
    const Ids words = words_.download(2 * items + lists_.count);
    LabelLists lists(lists_.count);
    for (Id list = 0; list < lists_.count; ++list) {
        lists[list].resize(words[2 * items + list]);
        for (std::size_t at = lists_.at(list, 0); ScoredLabel& label : lists[list]) {
            label = {words[items + at], std::bit_cast<float>(words[at])};
            ++at;
        }
    }
    return lists;
}

}  // namespace pandect::cuda
