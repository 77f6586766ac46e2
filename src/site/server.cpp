#include <httplib.h>

#include "formats/site_manifest.h"
#include "site/site_files.h"

namespace pandect::api {
namespace {

/// Another site can point its own name at this machine, and would then be able to read the models.
bool names_this_machine(const std::string& host) {
    const std::string name = ascii_lower(host.substr(0, host.find(':')));
    return name == "localhost" || name == "127.0.0.1";
}

}  // namespace

void serve_site(const SiteRequest& request, int port, const std::function<void(const std::string& address)>& on_ready) {
    const site::SiteFiles content(request);
    // A request is only ever looked up here, so no path that it names reaches the disk.
    std::map<std::string, std::string> sources{{"/", content.page / "index.html"}};
    for (const auto& [source, place] : content.files) sources["/" + place.generic_string()] = source;

    httplib::Server server;
    // The library's own options would let a second server share the port unnoticed.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_pre_routing_handler([&](const httplib::Request& asked, httplib::Response& answer) {
        const auto source = sources.find(asked.path);
        answer.set_header("Cache-Control", "no-cache");
        if (!names_this_machine(asked.get_header_value("Host"))) {
            answer.status = httplib::Forbidden_403;
        } else if (asked.method != "GET" && asked.method != "HEAD") {
            answer.status = httplib::MethodNotAllowed_405;
        } else if (asked.path == std::string("/") + SiteManifest::file) {
            answer.set_content(content.manifest, "application/json");
        } else if (source != sources.end()) {
            answer.set_file_content(source->second);
        } else {
            answer.status = httplib::NotFound_404;
        }
        return httplib::Server::HandlerResponse::Handled;
    });

    const int taken = port == 0                                ? server.bind_to_any_port("127.0.0.1")
                      : server.bind_to_port("127.0.0.1", port) ? port
                                                               : -1;
    if (taken < 0) {
        throw Error("port " + std::to_string(port) +
                    " is in use or not allowed; if Pandect is running there already, " +
                    "open that page, and otherwise choose another " + option_name("port"));
    }
    on_ready("http://localhost:" + std::to_string(taken) + "/");
    server.listen_after_bind();
}

}  // namespace pandect::api
