#include "games/zcut/rules/board.hpp"

namespace whowins::rules {

std::vector<Field> Board::coins() const {
  std::vector<Field> fields;
  count_coins_by_piece(rounds_, rounds_, [&fields](Piece field, std::uint32_t) {
    fields.push_back({field.column, field.row});
  });
  return fields;
}

} // namespace whowins::rules
