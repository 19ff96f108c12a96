// The only file that includes nlohmann/json, which is slow to compile.
#include "cli/output.hpp"
#include "cli/print_report.hpp"

#include <nlohmann/json.hpp>

namespace whowins::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema = 1;

Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

void put(Json& object, const games::Result& result) {
  object["verdict"] = result.verdict ? Json(to_string(*result.verdict)) : Json();
  if (result.value)
    object["value"] = *result.value;
}

} // namespace

void print_json(const games::Report& report, games::Request request) {
  Json object{{"schema", schema}, {"game", report.game}};
  put(object, report.result);
  object["verdict_for"] = or_null(report.verdict_for);
  object["to_move"] = or_null(report.to_move);
  const bool open = report.result.open();
  object["method"] = or_null(open ? "" : report.method);
  object["best_move"] = report.move && !open ? Json(*report.move) : Json();
  object["guess"] = report.move && open ? Json(*report.move) : Json();
  if (report.moves) {
    Json& rows = object["moves"] = Json::array();
    for (const games::Row& row : *report.moves) {
      Json& entry = rows.emplace_back(Json{{"move", row.name}});
      put(entry, row.result);
      entry["count"] = row.count;
    }
  }
  if (request.explain) {
    object["explanation"] = report.explanation;
    object["line"] = report.line;
  }
  print(object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace whowins::cli
