#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pandect {

struct DataSource {
    std::string name;
    std::uint32_t documents = 0;
};

struct Figure {
    std::string name;
    double value = 0;
};

/// Where a model comes from. It holds nothing that differs between two runs, such as a date or a full path.
struct Card {
    std::string title;
    std::string notes;
    std::string credit;
    std::string command;
    std::vector<DataSource> data;
    std::string measured_on;
    std::vector<Figure> figures;
};

}  // namespace pandect
