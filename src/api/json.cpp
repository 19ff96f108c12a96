#include "api/json.hpp"

#include <cmath>

namespace whowins {
namespace {

using text::Json;

Json& add_result(Json& object, const Result& result) {
  object.add("verdict", result.verdict ? Json(to_string(*result.verdict)) : Json());
  if (result.value)
    object.add(result.verdict ? "length" : "value", *result.value);
  return result.rank ? object.add("rank", *result.rank) : object;
}

Json encode_row(const MoveRow& row) {
  Json object = Json::object({{"move", row.name}});
  return add_result(object, row).add("count", row.count);
}

Json encode_card(const Card& card) {
  const auto encode_ready = [](const Card::Ready& ready) {
    return Json::object({{"letter", ready.letter}, {"word", ready.word}});
  };
  const auto encode_way_out = [](const Card::WayOut& way) {
    return Json::object(
        {{"from", way.from}, {"to", way.to}, {"words", way.words}, {"answers", way.answers}});
  };
  return Json::object({{"exists", card.exists},
                       {"opening", Json(card.opening)},
                       {"end_on", card.end_on},
                       {"ready", Json::array(card.ready, encode_ready)},
                       {"ways_out", Json::array(card.ways_out, encode_way_out)},
                       {"winning_words", card.winning_words},
                       {"undecided_words", card.undecided_words},
                       {"text", card.text}});
}

Json encode_reading(const Reading& read) {
  Json object = Json::object({{"format", Json::or_null(read.format)}});
  if (!read.rules.empty())
    return object.add("words", read.words).add("rules", read.rules);
  return object.add("vertices", read.vertices)
      .add("edges", read.edges)
      .add("directed", read.directed);
}

} // namespace

Json json::encode(const Report& report, const StartRow* start) {
  const Answer& answer = start != nullptr ? static_cast<const Answer&>(*start) : report;
  const bool open = answer.open();
  Json object = Json::object({{"schema", schema}, {"game", report.game}});
  if (!report.graph.empty())
    object.add("graph", report.graph);
  if (start != nullptr)
    object.add("start", start->name);
  add_result(object, answer)
      .add("verdict_for", Json::or_null(report.verdict_for))
      .add("to_move", Json::or_null(report.to_move))
      .add("method", Json::or_null(open ? "" : answer.method))
      .add("best_move", open ? Json() : Json(answer.move))
      .add("guess", open ? Json(answer.move) : Json());
  if (answer.grundy || !answer.grundy_missing.empty())
    object.add("grundy", Json(answer.grundy))
        .add("grundy_missing", Json::or_null(answer.grundy_missing));
  if (report.moves)
    object.add("moves", Json::array(*report.moves, encode_row));
  if (report.explanation)
    object.add("explanation", *report.explanation).add("line", report.line);
  if (report.strategy)
    object.add("strategy", encode_card(*report.strategy));
  if (report.input)
    object.add("input", encode_reading(*report.input));
  const auto [nodes, seconds, table_bytes, threads] = report.statistics;
  object.add("stop_reason",
             Json::or_null(start != nullptr && !open ? "" : to_string(report.stop_reason)));
  object.add("statistics", Json::object({{"nodes", nodes},
                                         {"seconds", std::round(seconds * 1e6) / 1e6},
                                         {"table_bytes", table_bytes},
                                         {"threads", threads}}));
  return object;
}

std::string to_json(const Report& report) {
  if (!report.starts)
    return json::encode(report).text() + '\n';
  std::string lines;
  for (const StartRow& start : *report.starts)
    lines.append(json::encode(report, &start).text()) += '\n';
  return lines;
}

} // namespace whowins
