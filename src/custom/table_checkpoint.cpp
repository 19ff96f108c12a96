#include "custom/table_checkpoint.hpp"

#include <fstream>

namespace whowins::custom {
namespace {

constexpr std::string_view table_heading = "whowins table 1\n";
constexpr std::size_t most_entries = std::size_t{1} << 22U;
constexpr std::size_t entry_bytes = sizeof(Key) + sizeof(std::uint32_t);

template <class Field>
void append_field(std::string& bytes, Field field) {
  bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
}

template <class Field>
Field take_field(std::string_view& bytes) {
  Field field{};
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&field), sizeof field));
  return field;
}

Key checksum_of(std::string_view bytes) {
  return hash(std::as_bytes(std::span(bytes)));
}

/// What the rules do in some games from `root`, which most changes to the rules would alter.
/// Checkpoints hold it, so it must stay as it is.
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
      position->play(static_cast<std::uint32_t>(digest.low % count), next);
      position.swap(next);
    }
    absorb({game, 0}, static_cast<std::uint64_t>(position->verdict()));
  }
  return digest;
}

} // namespace

TableCheckpoint::TableCheckpoint(Engine& engine, const AnyPosition& position)
    : engine_(engine), fingerprint_(fingerprint_of(position, engine.is_misere())) {}

void TableCheckpoint::load(const std::string& path) {
  constexpr std::size_t frame_bytes = table_heading.size() + 2 * sizeof(Key) + 1;
  const auto refusal = [&path](std::string_view cause) { return InputError(path, {}, cause); };
  std::string content(std::min<std::uintmax_t>(std::filesystem::file_size(path),
                                               frame_bytes + most_entries * entry_bytes + 1),
                      '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content)))
    throw refusal("cannot be read");
  if (!content.starts_with(table_heading))
    throw refusal("is not a checkpoint of a game of your own, or is from a later release");

  std::string_view bytes = content;
  std::string_view checksum = bytes.substr(bytes.size() - sizeof(Key));
  bytes.remove_suffix(sizeof(Key));
  if (content.size() < frame_bytes || take_field<Key>(checksum) != checksum_of(bytes))
    throw refusal("is damaged");
  bytes.remove_prefix(table_heading.size());
  if (take_field<Key>(bytes) != fingerprint_)
    throw refusal("is for another position, or for other rules");
  if (take_field<char>(bytes) != 0)
    engine_.expect_draws();

  // The entries come in the order of their buckets, so the table must have its size before them.
  search::Session& session = engine_.session();
  search::TranspositionTable& table = session.table();
  session.count_keys(bytes.size() / entry_bytes);
  while (session.table_is_crowded())
    session.grow_table_if_crowded();
  while (bytes.size() >= entry_bytes) {
    const auto key = take_field<Key>(bytes);
    table.restore(key, take_field<std::uint32_t>(bytes));
  }
}

void TableCheckpoint::write(const platform::Sink& sink) {
  search::Session& session = engine_.session();
  std::string bytes(table_heading);
  append_field(bytes, fingerprint_);
  append_field(bytes, static_cast<char>(engine_.has_draws()));
  const std::size_t most = std::min(most_entries, session.working_memory() / entry_bytes);
  std::size_t entries = 0;
  session.table().for_each(session.least_work_among(most), [&](Key key, std::uint32_t payload) {
    if (entries++ < most) {
      append_field(bytes, key);
      append_field(bytes, payload);
    }
  });
  append_field(bytes, checksum_of(bytes));
  sink(bytes);
}

} // namespace whowins::custom
