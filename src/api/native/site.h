#pragma once

#include "api/caller.h"

/// src/site does this work, with the rest of the api.
namespace pandect::api {

struct SiteRequest {
    std::vector<std::string> models;  ///< The page opens with the first. Left empty, they are the shipped ones.
    std::string page;  ///< The folder of the built page, if not the installed one. Its own models are left out.
};

/// Writes the page, the models and the `models.json` that lists them. Nothing changes unless all of it can be written.
/// Files are replaced only in an earlier site, and none is deleted.
void write_site(const SiteRequest& request, const std::string& out, const Caller& caller);

/// A browser keeps its work by the port, so this must not change.
inline constexpr int usual_port = 7263;

/// Serves the same to this machine alone, until the program is stopped. A port of 0 takes any that is free.
void serve_site(const SiteRequest& request, int port, const std::function<void(const std::string& address)>& on_ready);

}  // namespace pandect::api
