#include "own/checkpoint.hpp"

#include "own/partisan/stored_sums.hpp"
#include "own/search/game_cursor.hpp"
#include "own/stored_fields.hpp"

#include <fstream>

namespace whowins::own {
namespace {

/// The first line of each version. The last is the one that is written.
constexpr std::array<std::string_view, 3> table_headings{"whowins table 1\n", "whowins table 2\n",
                                                         "whowins table 3\n"};
constexpr std::string_view table_heading = table_headings.back();
constexpr std::size_t entry_bytes = sizeof(Key) + sizeof(std::uint32_t);
template <bool IsWide>
using StoredScore = std::conditional_t<IsWide, std::int64_t, std::int8_t>;
template <bool IsWide>
constexpr std::size_t bounds_bytes = sizeof(Key) + 1 + 2 * sizeof(StoredScore<IsWide>);

Key checksum_of(std::string_view bytes) {
  return hash(std::as_bytes(std::span(bytes)));
}

/// A hash of some pseudo-random games from `root`, which most changes to the rules would alter.
/// Checkpoints hold it, so it must never change.
Key fingerprint_of(const AnyPosition& root, bool misere) {
  constexpr std::uint64_t games = 32;
  constexpr int most_plies = 100;
  Encoder scratch{detail::Packed{}};
  Key digest = root.key(scratch);
  const auto absorb = [&digest](Key key, std::uint64_t number) {
    digest = hash(std::as_bytes(std::span<const Key>(std::array{digest, key})), number);
  };
  absorb({}, misere ? 1 : 0);
  for (std::uint64_t game = 0; game < games; ++game) {
    AnyPosition::Pointer position = root.clone();
    AnyPosition::Pointer next;
    for (int ply = 0; ply < most_plies && position->verdict() == Verdict::Unknown; ++ply) {
      const std::uint32_t count = position->list_moves();
      absorb(position->key(scratch), count);
      if (count == 0)
        break;
      const MoveEffect effect =
          position->apply(static_cast<std::uint32_t>(digest.low % count), next);
      if (effect.gain != 0 || effect.keeps_turn)
        absorb({static_cast<std::uint64_t>(effect.gain), 1}, effect.keeps_turn ? 1 : 0);
      position.swap(next);
    }
    absorb({game, 0}, static_cast<std::uint64_t>(position->verdict()));
  }
  return digest;
}

template <bool IsWide>
void write_bounds(const BoundsTable<IsWide>& table, std::size_t room, std::string& bytes) {
  std::string entries;
  table.for_costliest(
      std::min(most_entries, room / bounds_bytes<IsWide>), [&](Key key, StoredBounds stored) {
        append_field(entries, key);
        append_field(entries, static_cast<std::uint8_t>(stored.work));
        append_field(entries, static_cast<StoredScore<IsWide>>(stored.bounds.lower));
        append_field(entries, static_cast<StoredScore<IsWide>>(stored.bounds.upper));
      });
  append_field(bytes, static_cast<std::uint32_t>(entries.size() / bounds_bytes<IsWide>));
  bytes += entries;
}

// The entries come in the order of their buckets, so in a table that was still small the first ones
// would push each other out. Counting them beforehand makes it grow at once.
template <bool IsWide>
void load_bounds(std::string_view& bytes, search::Engine& engine) {
  const std::size_t count =
      std::min<std::size_t>(take_field<std::uint32_t>(bytes), bytes.size() / bounds_bytes<IsWide>);
  BoundsTables::of(engine).get<IsWide>().count_keys(count);
  for (std::size_t left = count; left > 0; --left) {
    const auto key = take_field<Key>(bytes);
    const unsigned work = take_field<std::uint8_t>(bytes) % 16U;
    const Bounds bounds{take_field<StoredScore<IsWide>>(bytes),
                        take_field<StoredScore<IsWide>>(bytes)};
    BoundsTables::of(engine).grown<IsWide>(engine).view().store(key, {bounds, work});
  }
}

} // namespace

KnowledgeCheckpoint::KnowledgeCheckpoint(Knowledge& knowledge, const AnyPosition& position)
    : knowledge_(knowledge), fingerprint_(fingerprint_of(position, knowledge.misere)),
      may_draw_(position.traits().may_draw()) {}

void KnowledgeCheckpoint::load(const std::string& path) {
  constexpr std::size_t frame_bytes = table_heading.size() + 2 * sizeof(Key) + 1;
  const auto refusal = [&path](std::string_view cause) { return InputError(path, {}, cause); };
  constexpr std::uintmax_t most_bytes =
      frame_bytes + 16 + most_stored_sum_bytes +
      most_entries * (entry_bytes + bounds_bytes<false> + bounds_bytes<true>);
  std::string content(
      static_cast<std::size_t>(std::min(std::filesystem::file_size(path), most_bytes)), '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content)))
    throw refusal("cannot be read");
  const auto version = std::ranges::find(table_headings, content.substr(0, table_heading.size())) -
                       table_headings.begin() + 1;
  if (version > std::ssize(table_headings))
    throw refusal("is not a checkpoint of a game of your own, or is from a later release");

  std::string_view bytes = content;
  std::string_view checksum = bytes.substr(bytes.size() - sizeof(Key));
  bytes.remove_suffix(sizeof(Key));
  if (content.size() < frame_bytes || take_field<Key>(checksum) != checksum_of(bytes))
    throw refusal("is damaged");
  bytes.remove_prefix(table_heading.size());
  if (take_field<Key>(bytes) != fingerprint_)
    throw refusal("is for another position, or for other rules");
  search::Engine& engine = knowledge_.engine;
  if (version == 1) {
    bytes.remove_prefix(1); // Whether a draw had been met.
  } else {
    load_bounds<false>(bytes, engine);
    load_bounds<true>(bytes, engine);
  }
  if (version >= 3 && !load_sums(bytes, engine))
    throw refusal("is damaged");

  // The rest are Grundy bounds, and the verdicts of a cluster or of the first version.
  search::TranspositionTable& table = engine.table();
  engine.count_keys(bytes.size() / entry_bytes);
  while (engine.table_is_crowded())
    engine.grow_table_if_crowded();
  std::vector<std::pair<Key, search::TranspositionTable::Entry>> verdicts;
  while (bytes.size() >= entry_bytes) {
    const auto key = take_field<Key>(bytes);
    table.restore(key, take_field<std::uint32_t>(bytes));
    if (const auto entry = table.find(key);
        entry && entry->numbers.decided() && entry->numbers.valid())
      verdicts.emplace_back(key, *entry);
  }
  BoundsTables::of(engine).verdicts.count_keys(verdicts.size() * (may_draw_ ? 3 : 1));
  for (const auto& [key, entry] : verdicts)
    GameCursor::learn_salted(key, entry.numbers.verdict(), entry.work, may_draw_, engine);
}

void KnowledgeCheckpoint::write(const platform::Sink& sink) {
  search::Engine& engine = knowledge_.engine;
  std::string bytes(table_heading);
  append_field(bytes, fingerprint_);
  write_bounds(BoundsTables::of(engine).verdicts, engine.working_memory() / 2, bytes);
  write_bounds(BoundsTables::of(engine).scores, engine.working_memory() / 2, bytes);
  write_sums(engine, bytes);
  const std::size_t most = std::min(most_entries, engine.working_memory() / entry_bytes);
  std::size_t entries = 0;
  engine.table().for_each(engine.least_work_among(most), [&](Key key, std::uint32_t payload) {
    if (entries++ < most) {
      append_field(bytes, key);
      append_field(bytes, payload);
    }
  });
  append_field(bytes, checksum_of(bytes));
  sink(bytes);
}

} // namespace whowins::own
