#pragma once

#include "backends/cuda/kernels/block.h"

namespace pandect::cuda {

/// Lists of scored labels or nodes in device memory, each with the same room.
struct Lists {
    Id count;
    Id room;
    float* scores;
    Id* ids;    ///< Null where an item's id is its place.
    Id* sizes;  ///< Null where all lists are full.

    PANDECT_DEVICE std::size_t at(Id list, Id place) const { return std::size_t{list} * room + place; }
    PANDECT_DEVICE Id size(Id list) const { return sizes == nullptr ? room : sizes[list]; }
    PANDECT_DEVICE Id id(Id list, Id place) const { return ids == nullptr ? place : ids[at(list, place)]; }
    PANDECT_DEVICE float score(Id list, Id place) const { return scores[at(list, place)]; }

    PANDECT_DEVICE void set(Id list, Id place, Id new_id, float new_score) const {
        ids[at(list, place)] = new_id;
        scores[at(list, place)] = new_score;
    }
};

}  // namespace pandect::cuda
