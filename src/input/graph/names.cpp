#include "input/graph/names.hpp"

#include "base/text/code_points.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace whowins {
namespace {

std::uint32_t hash_of_name(std::string_view name) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
}

} // namespace

Names Names::numbered(Vertex count, std::uint64_t first) {
  Names names;
  names.numbered_count_ = count;
  names.first_number_ = first;
  return names;
}

Vertex Names::size() const {
  return ends_.empty() ? numbered_count_ : static_cast<Vertex>(ends_.size());
}

std::string Names::operator[](Vertex vertex) const {
  return ends_.empty() ? std::to_string(first_number_ + vertex) : std::string(spelling(vertex));
}

std::optional<Vertex> Names::find(std::string_view name) const {
  poll_deadline(4);
  if (std::string buffer; !ends_.empty()) {
    name = text::composed(name, buffer);
    const Vertex vertex = slots_[probe(name, hash_of_name(name))].vertex;
    return vertex == no_vertex ? std::nullopt : std::optional(vertex);
  }
  std::uint64_t number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  if (number - first_number_ >= numbered_count_ || std::to_string(number) != name)
    return std::nullopt;
  return static_cast<Vertex>(number - first_number_);
}

Vertex Names::intern(std::string_view name) {
  poll_deadline(4);
  std::string buffer;
  name = text::composed(name, buffer);
  if (2 * ends_.size() >= slots_.size())
    grow();
  const std::uint32_t hash = hash_of_name(name);
  Slot& slot = slots_[probe(name, hash)];
  if (slot.vertex == no_vertex) {
    arena_ += name;
    ends_.push_back(arena_.size());
    slot = {hash, size() - 1};
  }
  return slot.vertex;
}

std::string_view Names::spelling(Vertex vertex) const {
  return {arena_.data() + (vertex == 0 ? 0 : ends_[vertex - 1]), arena_.data() + ends_[vertex]};
}

std::size_t Names::probe(std::string_view name, std::uint32_t hash) const {
  for (std::size_t index = hash;; ++index) {
    index &= slots_.size() - 1;
    const Slot slot = slots_[index];
    if (slot.vertex == no_vertex || (slot.hash == hash && spelling(slot.vertex) == name))
      return index;
  }
}

void Names::grow() {
  const std::size_t room = std::max<std::size_t>(16, 2 * slots_.size());
  for (const Slot slot : polled(std::exchange(slots_, std::vector(room, Slot()))))
    if (slot.vertex != no_vertex)
      slots_[probe(spelling(slot.vertex), slot.hash)] = slot;
}

} // namespace whowins
