// A libFuzzer target for each parser; the variable WHOWINS_FUZZ_TARGET names one. An input may be
// refused with an `InputError`. Anything else that is thrown is a finding.

#include "apps/page/responder.hpp"
#include "base/text/strings.hpp"
#include "check/check.hpp"
#include "games/rules/all_rules.hpp"
#include "geography/stored.hpp"
#include "input/graph/reader.hpp"
#include "search/checkpoint/archive.hpp"

#include <whowins/canonical_form.hpp>
#include <whowins/position.hpp>

#include <cstdlib>

namespace whowins {
namespace {

text::Lines lines_of(std::string_view content) {
  return text::Lines(text::Source::from_string("input", std::string(content)));
}

void read_game(std::string_view game, std::string_view input) {
  Position(game, Input::text(std::string(input))).situation();
}

void read_graphs(std::string_view input) {
  text::Lines lines = lines_of(input);
  graph::ReadOptions options;
  if (input.size() % 2 == 1)
    options.third_column = graph::ReadOptions::ThirdColumn::Count;
  graph::Reader reader(lines, options);
  if (!reader.is_stream())
    reader.read();
  else
    while (const auto encoded = reader.next())
      reader.decode(*encoded);
}

/// The game's file, a form feed, and the proof.
void check_proof(std::string_view input) {
  const std::size_t gap = input.find('\f');
  text::Lines game = lines_of(input.substr(0, gap));
  text::Lines proof = lines_of(input.substr(gap + 1));
  checker::verify(game, proof, checker::all_rules);
}

/// An input without a first line gets one, and the checksum, which no mutation would get past.
void load_checkpoint(std::string_view input) {
  const std::string heading = std::string(checkpoint::first_line) + "\ninput\n";
  search::Engine session({.memory = 1U << 20U, .threads = 1});
  checkpoint::Archive archive(heading, geography::read_part, session);
  std::string sealed;
  checkpoint::write(
      heading + std::string(input) + '\n', [](const auto&) {},
      [&](std::string_view piece) { sealed += piece; });
  text::Lines lines = lines_of(input.starts_with("whowins") ? input : sealed);
  archive.read(lines);
  archive.write([](std::string_view) {});
}

/// What is read must be written as a text that gives the same game. A short sum can be a very large
/// game, so there is a time limit.
void read_value(std::string_view input) try {
  const LimitScope scope(Deadline::after(Deadline::Seconds(0.2), nullptr), "");
  const CanonicalForm form(input);
  if (CanonicalForm(to_string(form)) != form)
    std::abort();
} catch (const Interrupted&) {         // NOLINT(bugprone-empty-catch)
} catch (const std::overflow_error&) { // NOLINT(bugprone-empty-catch)
}

using Target = void (*)(std::string_view);
constexpr std::array<std::pair<std::string_view, Target>, 9> targets{{
    {"battle", [](std::string_view input) { read_game("dance", input); }},
    {"array", [](std::string_view input) { read_game("devu", input); }},
    {"board", [](std::string_view input) { read_game("zcut", input); }},
    {"words", [](std::string_view input) { read_game("words", input); }},
    {"graph", read_graphs},
    {"proof", check_proof},
    {"checkpoint", load_checkpoint},
    {"value", read_value},
    {"request",
     [](std::string_view input) {
       page::Responder({.time = Deadline::Seconds(0.01), .memory = 1U << 28U},
                       [](const std::string&) {})
           .answer(std::string(input));
     }},
}};

} // namespace
} // namespace whowins

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace whowins;
  static const char* const name = std::getenv("WHOWINS_FUZZ_TARGET");
  static const Target target = text::named(targets, name != nullptr ? name : "").value();
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
