// The only file that includes nlohmann/json, which is slow to compile.
#include "cli/render.hpp"

#include <nlohmann/json.hpp>

namespace whowins::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema = 1;

Json or_null(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

void put(Json& object, const games::Result& result) {
  object["verdict"] = result.verdict ? Json(to_string(*result.verdict)) : Json();
  if (result.value)
    object[result.verdict ? "length" : "value"] = *result.value;
}

std::string position_json(Json object, const games::Report& report, const games::Answer& answer,
                          games::Request request) {
  put(object, answer.result);
  object["verdict_for"] = or_null(report.verdict_for);
  object["to_move"] = or_null(report.to_move);
  const bool open = answer.result.open();
  object["method"] = or_null(open ? "" : answer.method);
  object["best_move"] = answer.move && !open ? Json(*answer.move) : Json();
  object["guess"] = answer.move && open ? Json(*answer.move) : Json();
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
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

std::string as_json(const games::Report& report, games::Request request) {
  Json heading{{"schema", schema}, {"game", report.game}};
  if (!report.graph.empty())
    heading["graph"] = report.graph;
  if (!report.starts)
    return position_json(heading, report, report.answer, request);
  std::string lines;
  for (const auto& [name, answer] : *report.starts) {
    heading["start"] = name;
    lines += position_json(heading, report, answer, request);
  }
  return lines;
}

} // namespace whowins::cli
