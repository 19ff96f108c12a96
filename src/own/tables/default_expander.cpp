#include <whowins/detail/position_expander.hpp>

namespace whowins::detail {

std::unique_ptr<Expander> AnyPosition::make_expander(bool splits) const {
  return std::make_unique<PositionExpander<AnyPosition>>(splits);
}

} // namespace whowins::detail
