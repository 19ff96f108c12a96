#include "cli/output.hpp"
#include "cli/print_report.hpp"

#include <fmt/core.h>

namespace whowins::cli {
namespace {

std::string describe(const games::Result& result) {
  return result.verdict ? std::string(to_string(*result.verdict)) : std::to_string(*result.value);
}

} // namespace

void print_text(const games::Report& report) {
  print(describe(report.result) + '\n');
  if (report.moves)
    for (const games::Row& row : *report.moves)
      print(fmt::format("{}{}\t{}\n", row.name,
                        row.count > 1 ? fmt::format(" (and {} like it)", row.count - 1) : "",
                        describe(row.result)));
  for (const std::string& sentence : report.explanation)
    print(sentence + '\n');
}

} // namespace whowins::cli
