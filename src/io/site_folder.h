#pragma once

#include <string>
#include <vector>

namespace pandect {

struct SiteRequest {
    std::string page;                 ///< The folder of the built page. Its own models are left out.
    std::vector<std::string> models;  ///< The page opens with the first.
    std::string out;
};

/// Writes the page, the models and the `models.json` that lists them. Nothing changes unless all of it can be written.
/// Files are replaced only in an earlier site, and none is deleted. Returns the models left there that it does not
/// list.
std::vector<std::string> write_site(const SiteRequest& request);

}  // namespace pandect
