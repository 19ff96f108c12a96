#include "search/checkpoint/archive.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::checkpoint {
namespace {

/// A result that took fewer nodes is found again about as fast as it is saved and loaded.
constexpr std::uint32_t min_recorded_work = 4;
constexpr std::size_t max_records = 1'000'000;
/// A record takes about 150 bytes during a save, so records add a seventh to the engine's memory.
constexpr std::size_t memory_per_record = 1024;
constexpr std::size_t min_records = 4096;
/// A lemma takes as much memory as this many records.
constexpr std::size_t records_per_lemma = 2;
/// Saving a lemma takes about as long as a node, so this keeps a save short beside the search.
constexpr std::uint64_t nodes_per_lemma = 16;

std::string line_at(std::string_view text, std::size_t offset) {
  const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
  const std::string_view line = text.substr(start, text.find('\n', start) - start);
  return line.empty() ? "nothing" : text::quote(line);
}

std::vector<MoveRecord> read_records(LineReader& reader) {
  std::vector<MoveRecord> records;
  for (std::string_view word;
       word = reader.word(), word == "open" || word == "won" || word == "lost";
       reader.next_line()) {
    const auto [depth, from, to, work] = reader.next_numbers<4>();
    reader.require(depth >= 1 && depth <= (records.empty() ? 1 : records.back().depth + 1),
                   "the depth of a move is out of sequence");
    ProofNumbers numbers = word == "won" ? ProofNumbers::won() : ProofNumbers::lost();
    if (word == "open") {
      const auto [proof, disproof] = reader.next_numbers<2>();
      numbers = {std::clamp(proof, 1U, ProofNumbers::largest),
                 std::clamp(disproof, 1U, ProofNumbers::largest)};
    }
    reader.numbers<0>();
    records.push_back({depth, {from, to}, {numbers, work}});
  }
  return records;
}

void write_record(const MoveRecord& record, const search::LineSink& line) {
  const auto [numbers, work] = record.entry;
  const std::array fields{record.depth, record.move[0], record.move[1],
                          work,         numbers.proof,  numbers.disproof};
  if (numbers.decided())
    line(numbers.verdict() == Verdict::Win ? "won" : "lost", std::span(fields).first(4));
  else
    line("open", fields);
}

} // namespace

Archive::Archive(std::string heading, ReadPart read_part, search::Engine& engine)
    : read_part_(read_part), engine_(engine),
      max_records_(std::clamp(engine.memory() / memory_per_record, min_records, max_records)),
      heading_(std::move(heading)) {}

void Archive::require_heading(LineReader& reader, const text::Lines& lines) const {
  std::string given = std::string(first_line) + '\n';
  for (bool is_whole = false; !is_whole && !reader.at_end(); reader.next_line()) {
    given.append(reader.line()) += '\n';
    is_whole = reader.word() == "input";
  }
  if (given == heading_)
    return;
  // Read on to the checksum first, so that a damaged heading is reported as damage.
  while (!reader.at_end())
    reader.next_line();
  const auto offset = std::ranges::mismatch(heading_, given).in1 - heading_.begin();
  lines.fail(
      {1 + static_cast<std::size_t>(std::count(given.begin(), given.begin() + offset, '\n'))},
      fmt::format("the checkpoint is for another position: it has {} where this one has {}",
                  line_at(given, offset), line_at(heading_, offset)));
}

void Archive::load(const std::string& path) {
  text::Lines lines(text::Source::open(path, engine_.deadline()));
  read(lines);
}

void Archive::read(text::Lines& lines) {
  LineReader reader(lines);
  require_heading(reader, lines);
  std::unique_ptr<SavedCache> cache;
  while (!reader.at_end()) {
    reader.require(read_part_ != nullptr, "this game has no search to resume");
    StoredPart part = read_part_(reader);
    std::vector<MoveRecord> records = read_records(reader);
    if (part.root)
      sections_.push_back({std::move(part.root), std::move(records)});
    cache = std::move(part.cache);
  }

  std::size_t given = 0;
  for (Section& section : sections_) {
    replay(section, engine_);
    given += section.records.size();
    root_keys_.insert(section.root->key());
  }
  max_records_ = std::clamp(given, max_records_, max_records);
  if (cache) {
    lemmas_loaded_ = cache->entries();
    engine_.set_cache(std::move(cache));
  }
}

void Archive::note(const search::PortableCursor& root, std::uint64_t nodes) {
  // The threshold rises with each section, which keeps them few but always admits a long search.
  if (nodes < 64 + 4 * sections_.size())
    return;
  if (auto copy = root.copy(); root_keys_.insert(copy->key()).second)
    sections_.push_back({std::move(copy)});
}

void Archive::write(const platform::Sink& sink) {
  gather(engine_.deadline().with_grace(std::chrono::milliseconds(200)));
  const auto body = [this](const search::LineSink& line) {
    for (const auto& [root, records] : sections_) {
      root->write_position(line);
      for (const MoveRecord& record : records)
        write_record(record, line);
    }
    const auto max_lemmas = static_cast<std::size_t>(
        std::min<std::uint64_t>(std::max(lemmas_loaded_, max_records_ / records_per_lemma),
                                lemmas_loaded_ + min_records + engine_.nodes() / nodes_per_lemma));
    if (const auto* const cache = dynamic_cast<const SavedCache*>(engine_.cache()))
      cache->write(max_lemmas, min_recorded_work, line);
  };
  checkpoint::write(heading_, body, sink);
}

void Archive::gather(const Deadline& deadline) {
  RecordedKeys recorded;
  for (Section& section : sections_) {
    for (MoveRecord& record : section.records) {
      recorded.insert(record.key.low);
      if (const auto entry = engine_.recall(record.key); entry && entry->improves_on(record.entry))
        record.entry = *entry;
    }
  }
  // Each pass aims at eight times as many records as the one before, so the deadline cuts off only
  // the cheapest results.
  std::uint32_t reached = UINT32_MAX;
  for (const std::size_t share : {512, 64, 8, 1}) {
    const std::uint32_t work =
        std::max(min_recorded_work, engine_.least_work_among(max_records_ / share));
    if (std::exchange(reached, work) == work)
      continue;
    for (Section& section : sections_)
      if (!deadline.passed())
        extend(section, engine_, work, recorded, deadline);
  }
  keep_costliest(sections_, max_records_);
  std::erase_if(sections_, [this](const Section& section) {
    if (section.records.empty())
      root_keys_.erase(section.root->key());
    return section.records.empty();
  });
}

} // namespace whowins::checkpoint
