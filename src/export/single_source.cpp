#include "export/single_source.hpp"

#include "bundle/files.hpp"

#include <set>
#include <sstream>

namespace whowins::exporting {
namespace {

std::string expand(const std::string& path, std::set<std::string>& seen) {
  constexpr std::string_view directive = "#include \"";
  if (!seen.insert(path).second)
    return {};
  std::string source;
  std::istringstream lines(bundle::file(path));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(directive)) {
      const std::string header = line.substr(directive.size(), line.rfind('"') - directive.size());
      source += expand(header, seen);
      if (const std::string body = header.substr(0, header.rfind('.')) + ".cpp";
          bundle::files().contains(body))
        source += expand(body, seen);
    } else if (line != "#pragma once") {
      source += line + '\n';
    }
  }
  return source;
}

} // namespace

std::string single_source(const std::string& path) {
  std::set<std::string> seen;
  return "#define WHOWINS_STANDALONE\n\n" + expand(path, seen);
}

} // namespace whowins::exporting
