#include "apps/cli/render.hpp"

#include "api/json.hpp"
#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <sstream>

namespace whowins::cli {
namespace {

void append_cell(std::string& out, std::string_view text, char end) {
  out.append(text::printable(text)).push_back(end);
}

void append_starts(std::string& out, const Report& report, bool with_moves) {
  for (const StartRow& start : *report.starts) {
    append_cell(out, start.name, '\t');
    append_cell(out, start.text(), '\t');
    if (start.value || start.verdict == Verdict::Draw) // A draw has no length.
      append_cell(out, start.value ? std::to_string(*start.value) : "-", '\t');
    if (start.grundy || !start.grundy_missing.empty())
      append_cell(out, start.grundy ? std::to_string(*start.grundy) : "-", '\t');
    if (with_moves)
      append_cell(out, start.move && !start.open() ? *start.move : "-", '\t');
    out.back() = '\n';
  }
}

} // namespace

std::string render(const Report& report, const Invocation& invocation) {
  if (invocation.options.has("json"))
    return to_json(report);
  std::string out;
  if (!report.graph.empty())
    append_cell(out, report.graph, '\t');
  if (!report.starts) {
    append_cell(out, report.text(), '\n');
    if (report.grundy || !report.grundy_missing.empty())
      out += report.grundy ? fmt::format("Grundy value {}\n", *report.grundy)
                           : fmt::format("No Grundy value: {}\n", report.grundy_missing);
  } else if (!report.graph.empty()) {
    for (const StartRow& start : *report.starts)
      out += start.open() ? '?' : to_string(*start.verdict).front();
    out += '\n';
  }
  if (const bool with_moves = invocation.options.has("moves");
      report.starts && (report.graph.empty() || with_moves))
    append_starts(out, report, with_moves);
  if (report.moves) {
    for (const MoveRow& row : *report.moves) {
      append_cell(out,
                  row.count > 1 ? fmt::format("{} (and {} like it)", row.name, row.count - 1)
                                : row.name,
                  '\t');
      append_cell(out, row.text(), '\n');
    }
  }
  for (const std::string& sentence : report.explanation.value_or(std::vector<std::string>()))
    append_cell(out, sentence, '\n');
  for (const std::string& line : report.strategy.value_or(Card()).text)
    append_cell(out, line, '\n');
  return out;
}

std::string as_text(const std::string& name, const judge::GradedRun& graded) {
  std::string out;
  append_cell(out, name, '\t');
  out +=
      fmt::format("{}\t{:.3f} s\t{:.1f} MB\t", judge::name(graded.grade), graded.usage.cpu_seconds,
                  static_cast<double>(graded.usage.peak_bytes) / (1U << 20U));
  if (!graded.remark.empty())
    append_cell(out, graded.remark, '\t');
  out.back() = '\n';
  return out;
}

std::string as_row(const judge::Assessment& assessment) {
  judge::GradedRun worst{assessment.overall};
  std::size_t passed = 0;
  for (const auto& [case_name, graded] : assessment.rows) {
    passed += graded.grade == judge::Grade::AC ? 1 : 0;
    worst.usage.cpu_seconds = std::max(worst.usage.cpu_seconds, graded.usage.cpu_seconds);
    worst.usage.peak_bytes = std::max(worst.usage.peak_bytes, graded.usage.peak_bytes);
  }
  worst.remark = fmt::format("{} of {} passed", passed, assessment.case_count);
  if (const auto& failure = assessment.counterexample)
    worst.remark += fmt::format("; {}: {}", failure->test.name, failure->graded.remark);
  return as_text(assessment.source, worst);
}

std::string as_text(const judge::Assessment& assessment) {
  std::string out =
      fmt::format("{}\n{}", name(assessment.overall), assessment.compiler_errors.value_or(""));
  if (!assessment.counterexample)
    return out;
  const auto& [test, graded, reasons] = *assessment.counterexample;
  constexpr std::size_t longest_shown = 4000;
  append_cell(out += '\n', fmt::format("A small input that fails, shrunk from {}:", test.name),
              '\n');
  out += test.input.substr(0, longest_shown);
  out += test.input.size() > longest_shown ? "... (--json gives all of it)\n\n" : "\n";
  for (const std::string& round : graded.transcript)
    append_cell(out, round, '\n');
  constexpr std::array faults{"", "Wrong answer", "Out of time", "Out of memory", "Run-time error"};
  append_cell(
      out, fmt::format("{}: {}.", faults.at(static_cast<std::size_t>(graded.grade)), graded.remark),
      '\n');
  std::istringstream errors(text::replaced(graded.errors, "\t", "  "));
  for (std::string line; std::getline(errors, line);)
    append_cell(out, "  " + line, '\n');
  for (const std::string& sentence : reasons)
    append_cell(out, sentence, '\n');
  return out;
}

std::string as_json(const judge::Assessment& assessment) {
  using text::Json;
  const auto encode_case = [](const auto& row) {
    const auto& [case_name, graded] = row;
    return Json::object({{"name", case_name},
                         {"verdict", name(graded.grade)},
                         {"cpu_seconds", graded.usage.cpu_seconds},
                         {"peak_bytes", graded.usage.peak_bytes},
                         {"message", Json::or_null(graded.remark)}});
  };
  Json object = Json::object({{"schema", json::schema},
                              {"game", assessment.game},
                              {"verdict", name(assessment.overall)},
                              {"cases", Json::array(assessment.rows, encode_case)}});
  if (!assessment.source.empty())
    object.add("source", assessment.source);
  Json counterexample;
  if (assessment.counterexample) {
    const auto& [test, graded, reasons] = *assessment.counterexample;
    counterexample = Json::object({{"input", test.input},
                                   {"answer", test.answer},
                                   {"message", graded.remark},
                                   {"stderr", graded.errors},
                                   {"transcript", graded.transcript},
                                   {"explanation", reasons}});
  }
  object.add("compiler", Json::or_null(assessment.compiler_errors.value_or("")));
  return object.add("counterexample", counterexample).text() + '\n';
}

} // namespace whowins::cli
