#include "search/transposition_table.hpp"
#include "base/platform/limit_scope.hpp"

#include <algorithm>
#include <cassert>
#include <new>
#include <thread>
#include <utility>

namespace whowins::search {

TranspositionTable::TranspositionTable(std::size_t byte_limit)
    : size_(std::max<std::size_t>(byte_limit / sizeof(Bucket), 1)) {
  constexpr std::size_t largest_start = 256;
  unsigned doublings = 0;
  for (; size_ > largest_start; size_ /= 2)
    ++doublings;
  final_size_ = size_ << doublings;
  if (!pages_.grow_to(bytes()))
    throw std::bad_alloc();
}

std::uint32_t TranspositionTable::pack_work(std::uint32_t work) {
  return static_cast<std::uint32_t>(std::bit_width(work | 1U)) << (2 * number_bits);
}

std::uint32_t TranspositionTable::pack(Entry entry) {
  const auto code = [](std::uint32_t number) {
    const auto shift = static_cast<std::uint32_t>(std::bit_width(number >> (mantissa_bits + 1)));
    return (shift << mantissa_bits) + (number >> shift);
  };
  return pack_work(entry.work) | code(entry.numbers.proof) << number_bits |
         code(entry.numbers.disproof);
}

void TranspositionTable::Bucket::write(std::size_t way, Key key, std::uint32_t value) {
  low[way].store(key.low, std::memory_order_release);
  high[way].store(key.high, std::memory_order_release);
  payload[way].store(value, std::memory_order_release);
}

template <class Replaces>
bool TranspositionTable::update(Key key, std::uint32_t payload, Replaces replaces) {
  Bucket& bucket = bucket_of(key);
  std::uint32_t version = 0;
  while ((version = bucket.version.fetch_or(1, std::memory_order_acquire)) % 2 != 0)
    std::this_thread::yield();

  // Work is a payload's top field, so the least payload is a free slot or the cheapest entry.
  const auto held = [&](std::size_t way) {
    return bucket.payload[way].load(std::memory_order_relaxed);
  };
  std::size_t slot = 0;
  bool known = false;
  for (std::size_t way = 0; way < ways && !known; ++way) {
    known = held(way) != 0 && bucket.key(way) == key;
    if (known || held(way) < held(slot))
      slot = way;
  }
  if (!known || replaces(held(slot)))
    bucket.write(slot, key, payload);

  bucket.version.store(version + 2, std::memory_order_release);
  return !known;
}

bool TranspositionTable::store(Key key, Entry entry) {
  assert(entry.numbers.valid() && unpack(pack(entry)).numbers.verdict() == entry.numbers.verdict());
  return update(key, pack(entry), [&](std::uint32_t old) {
    const ProofNumbers numbers = unpack(old).numbers;
    assert((!numbers.decided() || !entry.numbers.decided() ||
            numbers.verdict() == entry.numbers.verdict()) &&
           "one position has one verdict");
    return !numbers.decided();
  });
}

bool TranspositionTable::store(Key key, LowerBound bound) {
  assert(bound.value <= LowerBound::most);
  return update(key, pack_work(bound.work) | bound.value,
                [bound](std::uint32_t old) { return bound.value > (old & value_mask); });
}

void TranspositionTable::for_each(std::uint32_t least_work,
                                  const std::function<void(Key, std::uint32_t)>& visit) const {
  for (const Bucket& bucket : std::span(buckets(), size_))
    for (std::size_t way = 0; way < ways; ++way)
      if (const std::uint32_t payload = bucket.payload[way]; payload >= pack_work(least_work))
        visit(bucket.key(way), payload);
}

bool TranspositionTable::restore(Key key, std::uint32_t payload) {
  return update(key, payload, [](std::uint32_t) { return false; });
}

std::uint32_t TranspositionTable::least_work_among(std::size_t count) const {
  const std::size_t sampled = std::min<std::size_t>(size_, 1U << 16U);
  std::array<std::size_t, 33> entries_by_log{};
  for (const Bucket& bucket : std::span(buckets(), sampled))
    for (const auto& payload : bucket.payload)
      ++entries_by_log[payload.load(std::memory_order_relaxed) >> (2 * number_bits)];
  unsigned log = 32;
  for (std::uint64_t above = entries_by_log[log]; log > 1; --log)
    if (above += entries_by_log[log - 1]; above * size_ > std::uint64_t{count} * sampled)
      break;
  return 1U << (log - 1);
}

void TranspositionTable::grow() {
  if (unsplit_ == 0)
    double_memory();
  split_buckets();
}

void TranspositionTable::double_memory() {
  if (pages_.grow_to(2 * bytes()))
    unsplit_ = std::exchange(size_, 2 * size_);
  else
    final_size_ = size_;
}

// Bucket i splits into 2i and 2i + 1. We go from the top down, so both are empty by then.
void TranspositionTable::split_buckets() {
  while (unsplit_ > 0) {
    poll_deadline(4);
    const std::size_t index = --unsplit_;
    std::array<std::pair<Key, std::uint32_t>, ways> held;
    for (std::size_t way = 0; way < ways; ++way) {
      held[way] = {buckets()[index].key(way), buckets()[index].payload[way].load()};
      buckets()[index].write(way, {}, 0);
    }
    for (const auto& [key, payload] : held) {
      if (payload == 0)
        continue;
      Bucket& target = bucket_of(key);
      assert(static_cast<std::size_t>(&target - buckets()) / 2 == index);
      std::size_t way = 0;
      while (target.payload[way].load() != 0)
        ++way;
      assert(way < ways);
      target.write(way, key, payload);
    }
  }
}

} // namespace whowins::search
